<!-- @component The people, the handouts and the fight of a scene. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { nameOf, shelved } from '@roundkeeper/rules/prep';
  import type { ScenePlan } from '@roundkeeper/rules/table';
  import WithKit from '../../fight/sheets/WithKit.svelte';
  import { useTable } from '../../table/context.ts';
  import { OpenDocument } from '../../table/open-document.svelte.ts';
  import Select from '../../ui/Select.svelte';
  import Picks from './Picks.svelte';

  let { plan = $bindable(), onnewperson }: { plan: ScenePlan; onnewperson: () => void } = $props();

  const table = useTable();
  const shelf = new OpenDocument(table, 'shelf');
  const people = $derived(Object.values(table.settings.people ?? {}));
  const handouts = $derived(
    Object.values(table.settings.pages)
      .filter(({ kind }) => kind === 'handout')
      .map(({ id, title }) => ({ id, name: title })),
  );

  // A draft may name somebody who has been deleted since, and who has no chip to be unpicked by.
  $effect(() => {
    const kept = plan.people.filter((id) => table.settings.people?.[id]);
    if (kept.length < plan.people.length) plan.people = kept;
  });
</script>

<Picks label="Who is there" options={people} bind:picked={plan.people} most={LIMITS.scenePeople}>
  <button
    type="button"
    class="btn small"
    disabled={plan.people.length >= LIMITS.scenePeople}
    onclick={onnewperson}
  >
    New person
  </button>
</Picks>

<Picks label="Handouts" options={handouts} bind:picked={plan.handouts} most={LIMITS.sceneHandouts}>
  {#if handouts.length === 0}<small class="muted">Draft them in the journal.</small>{/if}
</Picks>

<WithKit>
  {#snippet children(kit)}
    <Select
      label="Fight"
      help="An encounter or a foe that is saved under Prepare."
      options={[
        { value: '', label: 'None' },
        ...shelved(kit, shelf.items).map(({ id, item }) => ({ value: id, label: nameOf(item) })),
      ]}
      bind:value={() => plan.encounter ?? '', (id) => (plan.encounter = id || undefined)}
    />
  {/snippet}
</WithKit>
