<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import Field from '../../ui/Field.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import { useWorkshop } from '../workshop.svelte.ts';

  const workshop = useWorkshop();
  const { draft, kit } = workshop;

  const partyLevel = $derived(Math.max(1, ...draft.party.map(({ sheet }) => kit.level(sheet))));

  let level = $derived(Math.min(kit.maxLevel, partyLevel));
  let archetype = $state(kit.archetypes[0]?.id ?? '');
  let count = $state(1);

  const sheet = $derived(kit.foe(level, archetype));

  async function keep() {
    if (await workshop.put({ kind: 'foe', sheet }))
      toast(`${sheet.name} is in the bestiary.`, 'good');
  }
</script>

<Field label="Archetype" help={kit.archetypes.find(({ id }) => id === archetype)?.help}>
  <select bind:value={archetype}>
    {#each kit.archetypes as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</Field>
<Stepper label="Level" bind:value={level} min={1} max={kit.maxLevel} />
<Stepper label="How many" bind:value={count} min={1} max={LIMITS.characters} />
<button
  type="button"
  class="btn"
  disabled={count > draft.room}
  onclick={() => draft.add(sheet, count)}
>
  Add {count} × {sheet.name}
</button>
{#if count > draft.room}
  <small class="muted">A table holds at most {LIMITS.characters} characters.</small>
{/if}
<button type="button" class="btn ghost" onclick={keep}>Keep in the bestiary</button>
