<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { ENCOUNTER_LIMITS } from '@roundkeeper/rules/encounter';
  import type { Effect } from '@roundkeeper/rules/games/overlord';
  import Field from '../../../ui/Field.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  let { effect = $bindable(), help }: { effect: Effect; help: string } = $props();
</script>

<Field label="Effect" {help}>
  <input maxlength={LIMITS.name} placeholder="Frozen" autocomplete="off" bind:value={effect.name} />
</Field>
{#if effect.name.trim()}
  <Stepper
    label="Rounds"
    min={1}
    max={ENCOUNTER_LIMITS.conditionRounds}
    bind:value={effect.rounds}
  />
{/if}
