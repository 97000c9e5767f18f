<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Hammer from '@lucide/svelte/icons/hammer';
  import type { Id } from '@roundkeeper/protocol';
  import { counted } from '@roundkeeper/rules';
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import { withPhasesFollowing } from '@roundkeeper/rules/prep';
  import Sample from '../../fight/sheets/Sample.svelte';
  import SheetEditor from '../../fight/sheets/SheetEditor.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Item from './Item.svelte';
  import Phases from './Phases.svelte';

  const { arena, kit, shelf } = useWorkshop();

  let editing = $state.raw<{ id?: Id; sheet?: BaseSheet; phases?: true }>();

  /** Somebody else may change it or delete it meanwhile. What is deleted is saved as a new foe. */
  const edited = $derived(shelf.bestiary.find(({ id }) => id === editing?.id));

  function save(sheet: BaseSheet, base: BaseSheet) {
    const item = { kind: 'foe', sheet } as const;
    return shelf.put([edited ? { id: edited.id, item, base: { ...item, sheet: base } } : { item }]);
  }

  function detailOf(sheet: BaseSheet): string {
    const phases = sheet.phases?.length && counted(sheet.phases.length + 1, 'phase');
    return [arena.screens.describe(sheet), sheet.boss && 'boss', phases]
      .filter(Boolean)
      .join(' · ');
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
  <p class="muted"><small>To make one a boss, choose “Boss and phases” in its menu.</small></p>
  <ul class="grid" aria-label="Your foes">
    {#each shelf.bestiary as { id, item } (id)}
      <Item
        {id}
        {item}
        detail={detailOf(item.sheet)}
        action="Edit"
        onaction={() => (editing = { id, sheet: item.sheet })}
        onphases={() => (editing = { id, sheet: item.sheet, phases: true })}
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

{#if editing?.phases && editing.sheet}
  <Phases
    draft="bestiary.{editing.id}.phases"
    sheet={edited?.item.sheet ?? editing.sheet}
    onsave={save}
    onclose={() => (editing = undefined)}
  />
{:else if editing}
  <SheetEditor
    draft="bestiary.{editing.id ?? `new.${editing.sheet?.name ?? ''}`}"
    foe
    sheet={edited?.item.sheet ?? editing.sheet}
    note={editing.sheet?.phases
      ? 'Its phases stay, and follow these changes where they have none of their own.'
      : undefined}
    onsave={(sheet, base) => save(withPhasesFollowing(sheet, base), base)}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .grid {
    --column: 17rem;
  }
</style>
