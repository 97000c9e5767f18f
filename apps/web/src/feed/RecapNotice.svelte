<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../table/context.ts';
  import { spoken } from './filters.ts';
  import { recap } from './recap.ts';

  interface Props {
    title: string;
    /** The ids of the entries that were missed. */
    missed: string[];
    ondismiss: () => void;
  }

  let { title, missed, ondismiss }: Props = $props();

  const table = useTable();
  const { lines, skipped } = $derived(recap(table.feed, missed));
</script>

{#if lines.length > 0}
  <section class="notice accent" aria-label="Recap">
    <div class="row nowrap">
      <History size={18} />
      <h2 class="grow">{title}</h2>
      <button
        type="button"
        class="btn ghost icon small"
        aria-label="Dismiss the recap"
        onclick={ondismiss}
      >
        <X />
      </button>
    </div>
    <ol>
      {#each lines as entry (entry.id)}<li>{spoken(entry)}</li>{/each}
    </ol>
    {#if skipped > 0}<p class="muted">The feed has the rest.</p>{/if}
  </section>
{/if}

<style>
  section {
    padding-block: var(--space-1) var(--space-3);
    padding-right: var(--space-1);
  }
  .row {
    color: var(--accent);
  }
  h2 {
    font-size: var(--text-md);
  }
  ol {
    padding: 0;
    list-style: none;
  }

  li {
    display: -webkit-box;
    margin-bottom: var(--space-1);
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent-line);
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
