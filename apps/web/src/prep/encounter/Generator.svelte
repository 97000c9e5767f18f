<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import Field from '../../ui/Field.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import { useWorkshop } from '../workshop.svelte.ts';

  const { draft, kit, shelf } = useWorkshop();
  const task = new Task();

  const partyLevel = $derived(Math.max(1, ...draft.party.map(({ sheet }) => kit.level(sheet))));

  let level = $derived(Math.min(kit.maxLevel, partyLevel));
  let archetype = $state(kit.archetypes[0]?.id ?? '');
  let count = $state(1);

  const sheet = $derived(kit.foe(level, archetype));

  async function keep() {
    const item = { kind: 'foe', sheet } as const;
    if (await shelf.put([{ item }])) toast(`${item.sheet.name} is in the bestiary.`, 'good');
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (event.submitter?.dataset.keeps) void task.run(keep);
    else draft.add(sheet, count);
  }
</script>

<form class="stack" onsubmit={submit}>
  <Field label="Archetype" help={kit.archetypes.find(({ id }) => id === archetype)?.help}>
    <select bind:value={archetype}>
      {#each kit.archetypes as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Field>
  <Stepper label="Level" bind:value={level} min={1} max={kit.maxLevel} />
  <Stepper label="How many" bind:value={count} min={1} max={LIMITS.characters} />
  <button class="btn" disabled={count > draft.room}>Add {count} × {sheet.name}</button>
  {#if count > draft.room}
    <small class="muted">A table holds at most {LIMITS.characters} characters.</small>
  {/if}
  <button class="btn ghost" data-keeps="true" disabled={task.busy}>Keep in the bestiary</button>
</form>
