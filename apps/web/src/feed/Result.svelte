<!-- @component One line, which opens into its dice and arithmetic if it has any. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { spoken, type FeedEntry } from '@roundkeeper/protocol';
  import Rolls from '../dice/Rolls.svelte';
  import GmMark from '../seats/GmMark.svelte';
  import { useTable } from '../table/context.ts';
  import Markdown from '../ui/Markdown.svelte';

  let { entry }: { entry: FeedEntry } = $props();

  const table = useTable();
  let open = $state(false);

  const gmName = $derived(Object.values(table.seats).find(({ gm }) => gm)?.name ?? '');
  const rolls = $derived(entry.rolls ?? []);
  const steps = $derived(entry.detail ?? []);
</script>

{#snippet line()}
  {#if entry.gm}<span><GmMark of={gmName} /></span>{/if}
  <svelte:element this={entry.voided ? 's' : 'span'} class="line grow">
    {spoken(entry)}
  </svelte:element>
{/snippet}

{#if rolls.length > 0 || steps.length > 0}
  <details bind:open>
    <summary>
      <ChevronRight size={14} />
      {@render line()}
      {#if rolls.some(({ typed }) => typed)}<span class="chip warn">Real dice</span>{/if}
      {#if entry.total !== undefined}<b class="total numeric" aria-hidden="true">
          {entry.total}
        </b>{/if}
    </summary>
    {#if open}
      <div class="workings stack">
        {#if rolls.length > 0}<Rolls {rolls} size="small" lit={table.screens.lit} />{/if}
        <ol class="muted numeric">
          {#each steps as step, index (index)}<li>{step}</li>{/each}
        </ol>
      </div>
    {/if}
  </details>
{:else if entry.kind === 'story' && !entry.voided}
  <Markdown text={entry.text} />
{:else}
  {@render line()}
{/if}

<style>
  summary {
    display: flex;
    align-items: start;
    gap: var(--space-1);
    min-height: 1.5rem;
    border-radius: var(--space-1);
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > :global(svg) {
    margin-top: 0.2rem;
    color: var(--accent);
    transition: rotate var(--quick);
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }
  .line {
    white-space: pre-wrap;
  }

  .total {
    min-width: 2rem;
    padding: 0.15rem var(--space-2);
    border: 1px solid var(--accent-line);
    border-radius: var(--radius-sm);
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-md);
    text-align: center;
  }

  .workings {
    --gap: var(--space-2);

    margin: var(--space-2) 0 var(--space-1) 0.4rem;
    padding-left: var(--space-3);
    border-left: 1px solid var(--accent-line);
    color: var(--text);
    font: 400 0.8125rem / 1.5 var(--font-body);
  }
</style>
