<!-- @component Each of the party's chance of being down when the fight ends. -->
<script lang="ts">
  import { percent } from '@roundkeeper/rules';
  import type { Forecast } from '@roundkeeper/rules/prep';
  import Bar from '../../ui/Bar.svelte';
  import { plusOrMinus } from '../wording.ts';
  import type { Question } from './forecaster.svelte.ts';

  let { forecast, question }: { forecast: Forecast; question: Question } = $props();

  const party = $derived(
    question.matchup.entrants.flatMap(({ sheet, side }, place) => {
      const fall = forecast.falls[place];
      return fall && side === question.side ? [{ place, name: sheet.name, ...fall }] : [];
    }),
  );
</script>

<div class="stack" role="group" aria-label="Chance to fall">
  <p class="eyebrow">Chance to fall</p>
  {#each party as { place, name, chance, margin } (place)}
    <Bar
      label={name}
      value={chance}
      max={1}
      tone="bad"
      text="{percent(chance)} {plusOrMinus(margin)}"
    />
  {/each}
</div>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
