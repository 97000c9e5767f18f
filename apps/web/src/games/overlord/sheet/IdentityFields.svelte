<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    OVERLORD_LIMITS,
    RACE_NAMES,
    RACES,
    type Sheet,
  } from '@roundkeeper/rules/games/overlord';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  let { sheet = $bindable() }: { sheet: Sheet } = $props();

  const LINES = [
    ['epithet', 'Epithet'],
    ['position', 'Position'],
    ['residence', 'Residence'],
    ['alignment', 'Alignment'],
  ] as const;
</script>

<Segmented
  label="Race"
  options={RACES.map((value) => ({ value, label: RACE_NAMES[value] }))}
  bind:value={sheet.race}
/>
{#each LINES as [key, label] (key)}
  <Field {label}><input maxlength={LIMITS.line} bind:value={sheet[key]} /></Field>
{/each}
<Stepper
  label="Karma"
  min={-OVERLORD_LIMITS.sheetNumber}
  max={OVERLORD_LIMITS.sheetNumber}
  step={10}
  bind:value={sheet.karma}
/>
