<!-- @component One phase of a boss: when it begins, what is said, what it becomes and who comes. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { LIMITS } from '@roundkeeper/protocol';
  import { withoutPhases, type BaseSheet, type Phase } from '@roundkeeper/rules/encounter';
  import { formChanges } from '@roundkeeper/rules/prep';
  import SheetEditor from '../../fight/sheets/SheetEditor.svelte';
  import { copyOf } from '../../ui/draft.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Reinforcements from './Reinforcements.svelte';

  interface Props {
    phase: Phase;
    number: number;
    /** The sheet that the boss has until then. */
    before: BaseSheet;
    draft: string;
    onremove: () => void;
  }

  let { phase = $bindable(), number, before, draft, onremove }: Props = $props();

  const { arena, kit } = useWorkshop();
  const changes = $derived(phase.sheet ? formChanges(kit, before, phase.sheet) : []);
  let isEditing = $state(false);

  function saveSheet(sheet: BaseSheet) {
    phase.sheet = withoutPhases(sheet);
    return Promise.resolve(true);
  }
</script>

<section class="card stack" aria-label="Phase {number}">
  <div class="row spread nowrap">
    <h3>Phase {number}</h3>
    <RemoveButton name="phase {number}" onclick={onremove} />
  </div>
  <Stepper
    label="Begins at this % of {arena.screens.health}"
    min={1}
    max={99}
    step={5}
    bind:value={phase.at}
  />
  <Field label="It says">
    <input
      maxlength={LIMITS.line}
      placeholder="Nothing"
      autocomplete="off"
      bind:value={() => phase.line ?? '', (line) => (phase.line = line.trim() ? line : undefined)}
    />
  </Field>

  <div class="row">
    <button type="button" class="btn small" onclick={() => (isEditing = true)}>
      <Pencil /> Change its sheet
    </button>
    {#if phase.sheet}
      <button type="button" class="btn small ghost" onclick={() => (phase.sheet = undefined)}>
        Leave it as it was
      </button>
    {/if}
  </div>
  {#if changes.length > 0}<small class="muted">{changes.join(' · ')}</small>{/if}

  <Reinforcements bind:groups={phase.reinforcements} />
</section>

{#if isEditing}
  <SheetEditor
    draft="{draft}.sheet"
    foe
    sheet={withoutPhases(copyOf(phase.sheet ?? before))}
    note="This is its sheet from phase {number} on. Whatever sets its {arena.screens
      .health} stays as on its first sheet."
    onsave={saveSheet}
    onclose={() => (isEditing = false)}
  />
{/if}

<style>
  section {
    padding: var(--space-3);
    background: var(--raised);
    box-shadow: none;
  }
</style>
