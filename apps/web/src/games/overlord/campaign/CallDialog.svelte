<script lang="ts">
  import { percent } from '@roundkeeper/rules';
  import { challengeChance, type ActiveStat } from '@roundkeeper/rules/games/overlord';
  import CallDialog from '../../../campaign/CallDialog.svelte';
  import Choose from '../Choose.svelte';
  import { GRADES, STATS } from '../scenes/check-choices.ts';
  import { everybodyUp, useOverlord } from '../table.ts';

  let { onclose }: { onclose: () => void } = $props();

  const CHOICES = [{ id: null, name: 'Each player picks' }, ...STATS];

  const table = useOverlord();
  let stat = $state<ActiveStat | null>(null);
  let difficulty = $state(0);

  const chances = $derived(
    everybodyUp(table).flatMap((fighter) => {
      const chance = stat && !fighter.foe ? challengeChance(fighter, stat, difficulty) : undefined;
      return chance === undefined ? [] : `${fighter.name} ${percent(chance)}`;
    }),
  );
</script>

<CallDialog terms={{ stat: stat ?? undefined, difficulty }} {onclose}>
  <div class="grid" style:--column="11rem">
    <Choose label="It takes" options={CHOICES} bind:value={stat} />
    <Choose label="Difficulty" options={GRADES} bind:value={difficulty} />
  </div>
  <p class="muted">
    Each character has one try: a d100 plus the difficulty, under the stat.
    {#if chances.length > 0}<br /><b>{chances.join(' · ')}</b>{/if}
  </p>
</CallDialog>
