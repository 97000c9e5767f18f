<!-- @component What a called check is rolled on, how hard it is, and the party's chances. -->
<script lang="ts">
  import { percent } from '@roundkeeper/rules';
  import { ACTIVE_STATS, challengeChance } from '@roundkeeper/rules/games/overlord';
  import type { CheckTermsProps } from '../../../fight/screens.ts';
  import Choose from '../Choose.svelte';
  import { GRADES, STATS } from '../scenes/check-choices.ts';
  import { everybodyUp, useOverlord } from '../table.ts';

  let { terms = $bindable() }: CheckTermsProps = $props();

  const CHOICES = [{ id: null, name: 'Each player picks' }, ...STATS];

  const table = useOverlord();
  const stat = $derived(ACTIVE_STATS.find((id) => id === terms['stat']) ?? null);
  const difficulty = $derived(Number(terms['difficulty'] ?? 0));

  const chances = $derived(
    everybodyUp(table).flatMap((fighter) => {
      const chance = stat && !fighter.foe ? challengeChance(fighter, stat, difficulty) : undefined;
      return chance === undefined ? [] : `${fighter.name} ${percent(chance)}`;
    }),
  );
</script>

<div class="grid" style:--column="11rem">
  <Choose
    label="It takes"
    options={CHOICES}
    bind:value={() => stat, (stat) => (terms = { ...terms, stat: stat ?? undefined })}
  />
  <Choose
    label="Difficulty"
    options={GRADES}
    bind:value={() => difficulty, (difficulty) => (terms = { ...terms, difficulty })}
  />
</div>
<p class="muted">
  Each character has one try: a d100 plus the difficulty, under the stat.
  {#if chances.length > 0}<br /><b>{chances.join(' · ')}</b>{/if}
</p>
