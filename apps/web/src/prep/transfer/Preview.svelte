<!-- @component What an import would add and change, or everything that stands in its way. -->
<script lang="ts">
  import { counted } from '@roundkeeper/rules';
  import type { BaseSheet, Prepared } from '@roundkeeper/rules/encounter';
  import {
    changesIn,
    planImport,
    nameOf,
    renamer,
    describeFoes,
    type Reading,
    type Update,
  } from '@roundkeeper/rules/prep';
  import Dialog from '../../ui/Dialog.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import Entry from '../Entry.svelte';
  import { inventory } from '../wording.ts';
  import { useWorkshop } from '../workshop.svelte.ts';
  import { bringPortraits, portraitsIn, type PictureSource } from './portraits.ts';

  interface Props {
    source: string;
    reading: Reading;
    portraits: PictureSource;
    onclose: () => void;
  }

  let { source, reading, portraits, onclose }: Props = $props();

  const MOST_SHOWN = 100;

  const workshop = useWorkshop();
  const { kit, shelf } = workshop;
  const { describe } = workshop.arena.screens;
  const task = new Task();

  const { fresh, updates, known, obstacle } = $derived(planImport(reading.items, shelf.all));
  const problems = $derived(obstacle ? [{ cause: obstacle, where: undefined }] : reading.problems);
  const updated = $derived(updates.map(({ item }) => item));
  const elsewhere = $derived(new Set(portraitsIn(reading.items)));
  const isStopped = $derived(problems.length > 0 || task.busy);

  async function accept(added: Prepared[], replaced: Update[]) {
    const wanted = portraitsIn([...added, ...replaced.map(({ item }) => item)]);
    const toBring = new Set(wanted.filter((portrait) => elsewhere.has(portrait)));
    const { move, missing } = await bringPortraits(portraits, workshop.arena.table.api, toBring);

    const puts = [
      ...added.map((item) => ({ item: move(item) })),
      ...replaced.map(({ id, item }) => ({ id, item: move(item) })),
    ];
    if (!(await shelf.put(puts))) return;
    onclose();
    workshop.tab = puts.some(({ item }) => item.kind === 'foe') ? 'bestiary' : 'saved';

    if (missing > 0) toast(`${counted(missing, 'portrait')} could not be copied.`, 'warn');
    if (added.length > 0) toast(`Added ${inventory(added)}.`, 'good');
    if (replaced.length > 0)
      toast(`Updated ${inventory(replaced.map(({ item }) => item))}.`, 'good');
  }

  function asShown(sheet: BaseSheet): BaseSheet {
    return elsewhere.has(sheet.portrait ?? '') ? { ...sheet, portrait: undefined } : sheet;
  }

  function keepBoth() {
    const rename = renamer([...shelf.items, ...fresh]);
    return accept([...fresh, ...updated.map(rename)], []);
  }
</script>

{#snippet list(label: string, entries: { item: Prepared; before?: Prepared }[])}
  <ul class="stack" aria-label={label}>
    {#each entries.slice(0, MOST_SHOWN) as { item, before }, index (index)}
      <li>
        <Entry
          name={nameOf(item)}
          sheet={item.kind === 'foe' ? asShown(item.sheet) : undefined}
          detail={item.kind === 'foe' ? describe(item.sheet) : describeFoes(item.foes)}
        />
        {#each before ? changesIn(kit, before, item) : [] as change, place (place)}
          <small class="change">{change}</small>
        {/each}
      </li>
    {/each}
  </ul>
  {#if entries.length > MOST_SHOWN}
    <small class="muted">And {entries.length - MOST_SHOWN} more.</small>
  {/if}
{/snippet}

{#snippet notes()}
  {#if reading.notes.length > 0}<p class="notice warn">{reading.notes.join(' ')}</p>{/if}
{/snippet}

<Dialog title="From {source}" {onclose}>
  {#if problems.length > 0}
    <p class="notice bad">Nothing has been added. Mend what is listed here, and try again.</p>
    <ul class="stack" aria-label="Problems">
      {#each problems as { where, cause }, index (index)}
        <li>
          {#if where}<span class="chip bad">{where}</span>{/if} <small>{cause}</small>
        </li>
      {/each}
    </ul>
    {@render notes()}
  {:else}
    {@render notes()}
    {#if updates.length > 0}
      <p>This changes {inventory(updated)} that you have.</p>
      {@render list('To be updated', updates)}
    {/if}
    {#if fresh.length > 0}
      <p>This adds {inventory(fresh)}.</p>
      {@render list(
        'To be added',
        fresh.map((item) => ({ item })),
      )}
    {:else if updates.length === 0}
      <p>There is nothing new here.</p>
    {/if}
    {#if known > 0}<p class="notice">Left out, because you have them already: {known}.</p>{/if}
  {/if}

  {#snippet footer()}
    <button type="button" class="btn" onclick={onclose}>Cancel</button>
    {#if updates.length > 0}
      <button type="button" class="btn" disabled={isStopped} onclick={() => task.run(keepBoth)}>
        Keep both
      </button>
    {/if}
    <button
      type="button"
      class="btn primary"
      disabled={isStopped || fresh.length + updates.length === 0}
      onclick={() => task.run(() => accept(fresh, updates))}
    >
      {updates.length > 0 ? 'Update' : 'Add them'}
    </button>
  {/snippet}
</Dialog>

<style>
  .change {
    display: block;
    margin-inline-start: calc(36px + var(--space-2));
    overflow-wrap: anywhere;
  }
</style>
