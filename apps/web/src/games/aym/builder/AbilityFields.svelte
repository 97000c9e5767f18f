<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    AYM_LIMITS,
    costBand,
    costWarning,
    diceWarning,
    dodgeBonus,
    FFU_TIER,
    RANK_NUMBERS,
    RANKS,
    signed,
    type Ability,
    type Sheet,
  } from '@roundkeeper/rules/games/aym';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { REACH_OPTIONS } from '../sheet/labels.ts';
  import AbilityExtras from './AbilityExtras.svelte';
  import Select from '../../../ui/Select.svelte';

  const KINDS = [
    { value: 'physical', label: 'Physical' },
    { value: 'magical', label: 'Magical' },
    { value: 'aid', label: 'Aid' },
  ] as const;

  const RANK_OPTIONS = RANK_NUMBERS.map((value) => ({
    value,
    label: `${RANKS[value].name} (${costBand(value)})`,
  }));

  let { sheet, ability, campaign }: { sheet: Sheet; ability: Ability; campaign: boolean } =
    $props();

  const warning = $derived(costWarning({ ...ability, name: 'It' }));
  const noDice = $derived(diceWarning(sheet, { ...ability, name: 'It' }));
  const rankHelp = $derived(
    `${signed(dodgeBonus(ability))} to a dodge of it.` +
      (ability.rank === FFU_TIER ? ' Once a battle, hit or miss.' : ' Rank adds no damage.'),
  );
</script>

<div class="grid" style:--column="16rem">
  <Select label="Rank" help={rankHelp} options={RANK_OPTIONS} bind:value={ability.rank} />
  <div class="cost">
    <Stepper label="Cost" step={10} max={AYM_LIMITS.pointsInStat} bind:value={ability.cost} />
    {#if warning}<small>{warning}.</small>{/if}
  </div>
  <div>
    <Segmented label="Kind" options={KINDS} bind:value={ability.kind} />
    {#if noDice}<small>{noDice}.</small>{/if}
  </div>
  {#if campaign && ability.kind !== 'aid'}
    <Segmented label="Reach" options={REACH_OPTIONS} bind:value={ability.reach} />
  {/if}
  <Field label="What it looks like">
    <input bind:value={ability.note} maxlength={LIMITS.line} />
  </Field>
</div>

<AbilityExtras {ability} />

<style>
  .cost {
    align-self: center;
  }

  small {
    color: var(--warn);
  }
</style>
