<!-- @component Above the stage: the score, and before each fight, what kind of match it will be. -->
<script lang="ts">
  import { lopsidedWarning, type Aym } from '@roundkeeper/rules/games/aym';
  import { inTheOpen, underWay } from '@roundkeeper/rules/encounter';
  import { useTable } from '../../../table/context.ts';
  import Match from './Match.svelte';
  import Score from './Score.svelte';

  const table = useTable<Aym>();
  const { characters, fight, rules } = $derived(table.view);

  const present = $derived(Object.values(characters).filter(inTheOpen));
  const sides = $derived(
    [...new Set(present.map(({ side }) => side))].map((name) =>
      present.filter(({ side }) => side === name),
    ),
  );
  const lopsided = $derived(
    lopsidedWarning(sides.map((side) => side.flatMap(({ sheet }) => sheet ?? []))),
  );
  const hasJoined = $derived(
    table.viewer.gm || present.some(({ owner }) => owner === table.viewer.seat),
  );
  // A chat battle stays on the stage until the rematch. A campaign's fallen foes are no next match.
  const isBetween = $derived(rules.mode === 'chat' ? !underWay(table.view) : !fight);
</script>

<Score />
{#if isBetween && hasJoined}
  {#if rules.mode === 'chat'}<Match {sides} />{/if}
  {#if lopsided}<p class="notice warn">{lopsided}</p>{/if}
{/if}
