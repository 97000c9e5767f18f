<!-- @component Makes a foe of the bestiary a boss, and edits its phases. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { ENCOUNTER_LIMITS, inOrder, type BaseSheet } from '@roundkeeper/rules/encounter';
  import { untrack } from 'svelte';
  import type { BuilderProps } from '../../fight/screens.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { Edit } from '../../ui/edit.svelte.ts';
  import EditNotice from '../../ui/EditNotice.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { fieldsAreValid } from '../../ui/validity.ts';
  import { useWorkshop } from '../workshop.svelte.ts';
  import PhaseFields from './PhaseFields.svelte';

  type Props = Pick<BuilderProps, 'draft' | 'onsave' | 'onclose'> & { sheet: BaseSheet };

  let { draft, sheet, onsave, onclose }: Props = $props();

  const { table } = useWorkshop().arena;
  const edit = new Edit(
    table,
    untrack(() => draft),
    () => sheet,
  );
  const phases = $derived(edit.value.phases ?? []);

  function add() {
    const lowest = Math.min(100, ...phases.map(({ at }) => at));
    if (phases.length === 0) edit.value.boss = true;
    edit.value.phases = [...phases, { at: Math.ceil(lowest / 2) }];
  }

  function remove(place: number) {
    edit.value.phases = phases.length > 1 ? phases.toSpliced(place, 1) : undefined;
  }

  async function save({ currentTarget }: { currentTarget: Element }) {
    if (!fieldsAreValid(currentTarget.closest('dialog'))) return;
    const isTaken = await edit.save((merged, base) =>
      onsave({ ...merged, phases: merged.phases && inOrder(merged.phases) }, base),
    );
    if (isTaken) onclose();
  }
</script>

<Dialog title="Phases of {sheet.name}" {onclose}>
  <EditNotice {edit} names={{ at: 'Share of health' }} />
  <Toggle
    label="Boss"
    help="It has a large card on the stage."
    checked={edit.value.boss ?? false}
    onchange={(isBoss) => (edit.value.boss = isBoss || undefined)}
  />
  <p class="muted">
    <small>
      A phase begins once, when its health falls that far.
      {table.viewer.gm
        ? 'Until then, only you know of it.'
        : 'Without a GM, everybody can read it.'}
    </small>
  </p>

  {#each phases as phase, place (phase)}
    <PhaseFields
      bind:phase={() => phase, (changed) => (phases[place] = changed)}
      number={inOrder(phases).indexOf(phase) + 2}
      before={inOrder(phases).findLast((other) => other.at > phase.at && other.sheet)?.sheet ??
        edit.value}
      draft="{draft}.{place}"
      onremove={() => remove(place)}
    />
  {/each}
  <button
    type="button"
    class="btn"
    disabled={phases.length >= ENCOUNTER_LIMITS.phases}
    onclick={add}
  >
    <Plus /> Add a phase
  </button>

  {#snippet footer()}
    <button type="button" class="btn primary" disabled={edit.saving} onclick={save}>Save</button>
  {/snippet}
</Dialog>
