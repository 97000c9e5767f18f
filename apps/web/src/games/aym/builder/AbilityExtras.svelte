<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { ENCOUNTER_LIMITS } from '@roundkeeper/rules/encounter';
  import {
    AYM_LIMITS,
    extrasOf,
    FFU_TIER,
    RANKS,
    type Ability,
  } from '@roundkeeper/rules/games/aym';
  import Field from '../../../ui/Field.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { STAT_OPTIONS } from '../sheet/labels.ts';
  import Select from '../../../ui/Select.svelte';

  const POOL_OPTIONS = STAT_OPTIONS.filter(({ value }) => value !== 'hp');

  let { ability }: { ability: Ability } = $props();

  function leaveCondition(leaves: boolean) {
    if (!leaves) delete ability.condition;
    else if (ability.kind === 'aid')
      ability.condition = { name: 'Hasted', rounds: 2, stat: 'speed', dice: 1 };
    else ability.condition = { name: 'Slowed', rounds: 2, stat: 'speed', dice: -1 };
  }
</script>

<details>
  <summary>Extras: {extrasOf(ability).join(', ') || 'none'}</summary>
  <p class="muted">No rule prices these, so the GM or your opponents have to accept the sheet.</p>

  <div class="grid" style:--column="16rem">
    {#if ability.kind !== 'aid'}
      <Stepper label="Bonus dice" max={AYM_LIMITS.addedDice} bind:value={ability.bonusDice} />
    {/if}
    <Stepper
      label={ability.kind === 'aid' ? 'Healing' : 'Heals you on a hit'}
      step={5}
      bind:value={ability.healing}
    />
    <Stepper label="Targets" min={1} max={ENCOUNTER_LIMITS.targets} bind:value={ability.targets} />
    {#if ability.rank === FFU_TIER}
      <Stepper
        label="Added to a dodge"
        min={-AYM_LIMITS.pointsInStat}
        value={ability.dodge ?? RANKS[FFU_TIER].dodge}
        onchange={(dodge) => (ability.dodge = dodge)}
      />
    {:else}
      <Stepper
        label="Uses (0 is no limit)"
        value={ability.uses ?? 0}
        onchange={(uses) => (ability.uses = uses || undefined)}
      />
    {/if}
  </div>

  <Toggle
    label="Leaves a condition"
    checked={ability.condition !== undefined}
    onchange={leaveCondition}
  />
  {#if ability.condition}
    <div class="grid" style:--column="16rem">
      <Field label="Condition">
        <input bind:value={ability.condition.name} maxlength={LIMITS.name} />
      </Field>
      <Select label="Pool" options={POOL_OPTIONS} bind:value={ability.condition.stat} />
      <Stepper
        label="Dice added"
        min={-AYM_LIMITS.addedDice}
        max={AYM_LIMITS.addedDice}
        bind:value={ability.condition.dice}
      />
      <Stepper label="Rounds" min={1} bind:value={ability.condition.rounds} />
    </div>
  {/if}
</details>

<style>
  summary {
    padding-block: var(--space-2);
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  p,
  .grid {
    margin-block: var(--space-2);
  }
</style>
