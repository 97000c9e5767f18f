<script lang="ts">
  import { controls } from '@roundkeeper/rules';
  import {
    budgetOf,
    knownSheet,
    mayJudgeSkills,
    sheetWarnings,
    type Aym,
  } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Toggle from '../../../ui/Toggle.svelte';
  import Budget from '../builder/Budget.svelte';
  import HabitChoice from '../fight/HabitChoice.svelte';
  import SheetSummary from './SheetSummary.svelte';
  import Warnings from './Warnings.svelte';

  let { id }: { id: string } = $props();

  const table = useTable<Aym>();
  const fighter = $derived(table.view.characters[id]);
  const sheet = $derived(fighter && knownSheet(fighter));
  const budget = $derived(budgetOf(table.view.rules, fighter));

  const mayJudge = $derived(
    !table.readOnly &&
      table.view.fight !== null &&
      (table.mayRule || mayJudgeSkills(table.view, fighter, table.viewer)),
  );
</script>

{#if fighter && sheet}
  <SheetSummary {sheet} hidesHp={!fighter.sheet} />

  {#if fighter.sheet && !fighter.foe}
    <div><Budget {sheet} {budget} /></div>
    <Warnings warnings={sheetWarnings(sheet, budget)} />
  {/if}
  {#if !table.readOnly && controls(table.viewer, fighter)}<HabitChoice {fighter} />{/if}

  {#if mayJudge && sheet.skills.length > 0}
    <div class="grid" style:--column="18rem">
      {#each sheet.skills as { name: skill } (skill)}
        <Toggle
          label="{skill} suits this fight"
          checked={!fighter.refused?.includes(skill)}
          onchange={(suits) => table.send({ type: 'skill.judge', character: id, skill, suits })}
        />
      {/each}
    </div>
  {/if}
{:else}
  <p class="muted">Only the GM knows what this one can do.</p>
{/if}
