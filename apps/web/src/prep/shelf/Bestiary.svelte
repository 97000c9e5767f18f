<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Hammer from '@lucide/svelte/icons/hammer';
  import type { Id } from '@roundkeeper/protocol';
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import Sample from '../../fight/sheets/Sample.svelte';
  import SheetEditor from '../../fight/sheets/SheetEditor.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Item from './Item.svelte';

  const { arena, kit, shelf } = useWorkshop();

  let editing = $state.raw<{ id?: Id; sheet?: BaseSheet }>();

  /** Somebody else may change it or delete it meanwhile. What is deleted is saved as a new foe. */
  const edited = $derived(shelf.bestiary.find(({ id }) => id === editing?.id));

  function save(sheet: BaseSheet, base: BaseSheet) {
    const item = { kind: 'foe', sheet } as const;
    return shelf.put([edited ? { id: edited.id, item, base: { ...item, sheet: base } } : { item }]);
  }
</script>

{#snippet build()}
  <button type="button" class="btn" onclick={() => (editing = {})}><Hammer /> Build a foe</button>
{/snippet}

{#if shelf.bestiary.length === 0}
  <Empty
    icon={BookOpen}
    title="No foes of your own yet"
    text="Build one, start from a stock foe, or bring a spreadsheet under Files."
  >
    {@render build()}
  </Empty>
{:else}
  <div class="row spread">
    <h3>Your foes</h3>
    {@render build()}
  </div>
  <ul class="grid" aria-label="Your foes">
    {#each shelf.bestiary as { id, item } (id)}
      <Item
        {id}
        {item}
        detail={arena.screens.describe(item.sheet)}
        action="Edit"
        onaction={() => (editing = { id, sheet: item.sheet })}
      />
    {/each}
  </ul>
{/if}

<h3>Start from a stock foe</h3>
<div class="grid" role="group" aria-label="Stock foes">
  {#each kit.stockFoes as { sheet, blurb } (sheet.name)}
    <Sample {sheet} {blurb} onpick={() => (editing = { sheet })} />
  {/each}
</div>

{#if editing}
  <SheetEditor
    draft="bestiary.{editing.id ?? `new.${editing.sheet?.name ?? ''}`}"
    foe
    sheet={edited?.item.sheet ?? editing.sheet}
    onsave={save}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .grid {
    --column: 17rem;
  }
</style>
