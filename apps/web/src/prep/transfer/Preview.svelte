<!-- @component What an import would add, or everything that stands in its way. -->
<script lang="ts">
  import { deliver, nameOf, type Reading } from '@roundkeeper/rules/prep';
  import Dialog from '../../ui/Dialog.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import Entry from '../Entry.svelte';
  import { inventory, rollCall } from '../wording.ts';
  import { useWorkshop } from '../workshop.svelte.ts';

  let { source, reading, onclose }: { source: string; reading: Reading; onclose: () => void } =
    $props();

  const MOST_SHOWN = 100;

  const workshop = useWorkshop();
  const { describe } = workshop.arena.screens;
  const task = new Task();

  const { fresh, known, obstacle } = $derived(deliver(reading.items, workshop.items));
  const problems = $derived(obstacle ? [{ cause: obstacle, where: undefined }] : reading.problems);

  async function accept() {
    const added = fresh;
    if (!(await workshop.putAll(added))) return;
    onclose();
    workshop.tab = added.some(({ kind }) => kind === 'foe') ? 'bestiary' : 'saved';
    toast(`Added ${inventory(added)}.`, 'good');
  }
</script>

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
  {:else}
    <p>{fresh.length > 0 ? `This adds ${inventory(fresh)}.` : 'There is nothing new here.'}</p>
    {#if known > 0}<p class="notice">Left out, because you have them already: {known}.</p>{/if}
    <ul class="stack" aria-label="To be added">
      {#each fresh.slice(0, MOST_SHOWN) as item, index (index)}
        <li>
          <Entry
            name={nameOf(item)}
            sheet={item.kind === 'foe' ? item.sheet : undefined}
            detail={item.kind === 'foe' ? describe(item.sheet) : rollCall(item.foes)}
          />
        </li>
      {/each}
    </ul>
    {#if fresh.length > MOST_SHOWN}<small class="muted">
        And {fresh.length - MOST_SHOWN} more.
      </small>{/if}
  {/if}
  {#each reading.notes as note (note)}<p class="notice warn">{note}</p>{/each}

  {#snippet footer()}
    <button type="button" class="btn" onclick={onclose}>Cancel</button>
    <button
      type="button"
      class="btn primary"
      disabled={problems.length > 0 || fresh.length === 0 || task.busy}
      onclick={() => task.run(accept)}
    >
      Add them
    </button>
  {/snippet}
</Dialog>
