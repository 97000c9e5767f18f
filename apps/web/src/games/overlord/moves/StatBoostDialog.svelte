<script lang="ts">
  import {
    MANA_PER_STAT_POINT,
    manaOf,
    plainAttacks,
    type ActiveStat,
  } from '@roundkeeper/rules/overlord';
  import Stepper from '../../../ui/Stepper.svelte';
  import { statChoices } from '../choices.ts';
  import Choose from '../Choose.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';

  const { by = '' } = dialogs.opened ?? {};

  const table = useOverlord();
  const fighter = $derived(table.view.characters[by]);
  let chosen = $state<ActiveStat>();
  let points = $state(5);
</script>

{#if fighter}
  {const stat = $derived(chosen ?? plainAttacks(fighter)[0])}
  <CommandDialog
    title="Boost a stat"
    rule="Each point costs {MANA_PER_STAT_POINT} mana and lasts until your next turn. It takes no action, so you still get your move."
    action="Boost"
    note="{points * MANA_PER_STAT_POINT} of {manaOf(fighter)} mana"
    command={{ type: 'stat.boost', by, stat, points }}
  >
    <Choose
      label="Stat"
      options={statChoices(fighter)}
      bind:value={() => stat, (to) => (chosen = to)}
    />
    <Stepper label="Points" min={1} bind:value={points} />
  </CommandDialog>
{/if}
