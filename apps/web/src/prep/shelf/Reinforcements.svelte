<!-- @component Those whom a phase brings in, picked from the bestiary and the stock. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { withoutPhases, type Phase } from '@roundkeeper/rules/encounter';
  import { copyOf } from '../../ui/draft.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Entry from '../Entry.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';

  let { groups = $bindable() }: { groups: Phase['reinforcements'] } = $props();

  const { arena, shelf } = useWorkshop();
  let picked = $state<number>();

  function add() {
    const sheet = picked === undefined ? undefined : shelf.foes[picked];
    if (sheet) groups = [...(groups ?? []), { sheet: withoutPhases(copyOf(sheet)), count: 1 }];
    picked = undefined;
  }

  function remove(place: number) {
    groups = groups && groups.length > 1 ? groups.toSpliced(place, 1) : undefined;
  }
</script>

{#each groups ?? [] as group, place (group)}
  {const { sheet } = $derived(group)}
  <div class="row group">
    <span class="who">
      <Entry name={sheet.name} {sheet} detail={arena.screens.describe(sheet)} />
    </span>
    <Stepper
      label="Number of {sheet.name}"
      hideLabel
      min={1}
      max={LIMITS.characters}
      bind:value={group.count}
    />
    <RemoveButton name={sheet.name} onclick={() => remove(place)} />
  </div>
{/each}
<div class="row nowrap" style:align-items="end">
  <div class="grow">
    <Field label="Reinforcements">
      <select bind:value={picked}>
        <option value={undefined}>Choose a foe</option>
        {#each shelf.foes as { name }, place (place)}<option value={place}>{name}</option>{/each}
      </select>
    </Field>
  </div>
  <button type="button" class="btn" disabled={picked === undefined} onclick={add}>Bring in</button>
</div>

<style>
  .group {
    --tap: 2.25rem;

    justify-content: end;
  }

  .who {
    flex: 1 1 12rem;
    min-width: 0;
  }
</style>
