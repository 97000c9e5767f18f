<!-- @component Those who have a name and a face, and no sheet. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Id } from '@roundkeeper/protocol';
  import { speakAs } from '../../feed/voices.ts';
  import { useTable } from '../../table/context.ts';
  import Portrait from '../../ui/Portrait.svelte';
  import { Prepared } from '../prepared.svelte.ts';
  import ListRow from './ListRow.svelte';
  import PersonDialog from './PersonDialog.svelte';

  interface Props {
    /** Closes the dialog around it, so that the chat can be reached. */
    onspeak?: () => void;
    /** Given where people can come to fight. */
    onrecruit?: (person: Id) => void;
  }

  const table = useTable();
  let { onspeak = () => (table.panel = undefined), onrecruit }: Props = $props();

  const prepared = Prepared.people(table);
  const people = $derived(Object.values(table.settings.people ?? {}));
  const { scene } = $derived(table.view);

  let editing = $state<{ id?: Id }>();

  function speak(id: Id) {
    speakAs(table, id);
    onspeak();
  }
</script>

{#if table.mayRule}
  <div class="row">
    <button type="button" class="btn primary" onclick={() => (editing = {})}>
      <Plus /> New person
    </button>
  </div>
{/if}

{#if !table.mayRule}
  <p class="muted">The GM keeps these in secret.</p>
{:else if people.length === 0}
  <p class="muted">A name is enough to speak as somebody in the chat. They need no sheet.</p>
{:else}
  <ul class="stack" aria-label="People">
    {#each people as { id, name, portrait } (id)}
      {const isHere = $derived(scene?.people.some((person) => person.id === id) ?? false)}
      <ListRow
        {name}
        detail={prepared.get(id)?.notes ?? ''}
        active={isHere}
        items={[
          scene && {
            label: isHere ? 'Leave the scene' : 'Enter the scene',
            onselect: () =>
              table.send({ type: isHere ? 'stage.leave' : 'stage.enter', person: id }),
          },
          onrecruit && { label: 'Give them a sheet', onselect: () => onrecruit(id) },
        ]}
        onedit={() => (editing = { id })}
        ondelete={() => table.send({ type: 'person.remove', person: id })}
      >
        {#snippet figure()}<Portrait
            {name}
            src={table.pictureUrl(portrait)}
            size={40}
            round
          />{/snippet}
        <button
          type="button"
          class="btn small"
          aria-label="Speak as {name}"
          onclick={() => speak(id)}
        >
          Speak
        </button>
      </ListRow>
    {/each}
  </ul>
{/if}

{#if editing}
  {#await editing.id && prepared.refresh() then}<PersonDialog
      id={editing.id}
      onclose={() => (editing = undefined)}
    />{/await}
{/if}

<style>
  ul {
    --gap: var(--space-2);
  }
</style>
