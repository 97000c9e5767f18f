<script lang="ts">
  import {
    MANA_PER_STAT_POINT,
    manaOf,
    plainAttacks,
    type ActiveStat,
  } from '@roundkeeper/rules/games/overlord';
  import Stepper from '../../../ui/Stepper.svelte';
  import { statChoices } from '../choices.ts';
  import Choose from '../Choose.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';

  const USUAL_POINTS = 5;

  const { by = '' } = dialogs.opened ?? {};

  const table = useOverlord();
  const fighter = $derived(table.view.characters[by]);
  let chosen = $state<ActiveStat>();
  let wanted = $state<number>();
</script>

{#if fighter}
  {const stat = $derived(chosen ?? plainAttacks(fighter)[0])}
  {const most = $derived(Math.floor(manaOf(fighter) / MANA_PER_STAT_POINT))}
  {const points = $derived(wanted ?? Math.min(USUAL_POINTS, most))}
  <CommandDialog
    title="Boost a stat"
    rule="Each point costs {MANA_PER_STAT_POINT} mana and lasts until your next turn. It takes no action, so you still get your move."
    action="Boost"
    note="{points * MANA_PER_STAT_POINT} of {manaOf(fighter)} mana"
    command={most > 0 ? { type: 'stat.boost', by, stat, points } : undefined}
  >
    <Choose
      label="Stat"
      options={statChoices(fighter)}
      bind:value={() => stat, (to) => (chosen = to)}
    />
    {#if most > 0}
      <Stepper label="Points" min={1} max={most} value={points} onchange={(to) => (wanted = to)} />
    {:else}
      <p class="notice">{fighter.name} has too little mana for a point.</p>
    {/if}
  </CommandDialog>
{/if}
