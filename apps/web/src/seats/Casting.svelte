<!-- @component Which seat plays each character, and the way to take a portrait out. -->
<script lang="ts">
  import Drama from '@lucide/svelte/icons/drama';
  import ImageOff from '@lucide/svelte/icons/image-off';
  import type { Id } from '@roundkeeper/protocol';
  import { controls, type Character } from '@roundkeeper/rules';
  import { useTable } from '../table/context.ts';
  import TakeOutPicture from '../feed/TakeOutPicture.svelte';
  import CharacterPortrait from '../table/CharacterPortrait.svelte';
  import Empty from '../ui/Empty.svelte';
  import { nameAndRole } from './roles.ts';

  const table = useTable();
  const nobody = $derived(table.settings.hasGm ? 'The GM' : 'Anybody');
  let removing = $state<Id>();

  async function assign({ id, owner }: Character, select: HTMLSelectElement) {
    const done = await table.send({
      type: 'character.assign',
      character: id,
      seat: select.value || null,
    });
    if (!done) select.value = owner ?? '';
  }
</script>

{#each Object.values(table.view.characters) as character (character.id)}
  {const { name, owner, portrait, automatic } = $derived(character)}
  <div class="row nowrap">
    <CharacterPortrait of={character} size={40} />
    <span class="grow label truncate">{name}</span>
    {#if table.holdsKeys && table.pictureUrl(portrait)}
      <button
        type="button"
        class="btn ghost icon"
        aria-label="Take out the portrait of {name}"
        onclick={() => (removing = portrait)}
      >
        <ImageOff />
      </button>
    {/if}
    <select
      aria-label="Who plays {name}"
      value={owner ?? ''}
      disabled={!controls(table.viewer, character)}
      onchange={(event) => assign(character, event.currentTarget)}
    >
      <option value="">{automatic ? 'Plays itself' : nobody}</option>
      {#each Object.values(table.seats) as seat (seat.id)}<option value={seat.id}>
          {nameAndRole(seat)}
        </option>{/each}
    </select>
  </div>
{:else}
  <Empty icon={Drama} title="No characters yet" />
{/each}

{#if removing}
  <TakeOutPicture picture={removing} onclose={() => (removing = undefined)} />
{/if}

<style>
  select {
    width: 42%;
  }
</style>
