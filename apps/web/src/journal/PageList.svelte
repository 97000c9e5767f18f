<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { PageView } from '@roundkeeper/rules/table';
  import { useTable } from '../table/context.ts';
  import { labelOf } from './readers.ts';

  interface Props {
    pages: (PageView & { excerpt?: string })[];
    onopen: (page: Id) => void;
  }

  let { pages, onopen }: Props = $props();

  const table = useTable();
</script>

<ul class="grid">
  {#each pages as page (page.id)}
    <li>
      <button type="button" class="card" onclick={() => onopen(page.id)}>
        <strong class="heading" dir="auto">{page.title}</strong>
        {#if page.excerpt}<small class="muted" dir="auto">{page.excerpt}</small>{/if}
        <span class={['chip', { secret: page.secret }]}>{labelOf(table, page)}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --column: 15rem;
    --gap: var(--space-2);
  }

  button {
    display: grid;
    place-content: space-between start;
    place-items: start;
    gap: var(--space-2);
    width: 100%;
    height: 100%;
    padding: var(--space-3);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  button:hover {
    border-color: var(--accent);
  }

  .chip {
    white-space: normal;
  }
</style>
