<!-- @component Above the stage: before each fight, what kind of match it will be. -->
<script lang="ts">
  import { isRunning, lopsidedWarning, type Aym } from '@roundkeeper/rules/games/aym';
  import { inTheOpen, underWay } from '@roundkeeper/rules/encounter';
  import { useTable } from '../../../table/context.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import Acceptances from '../club/Acceptances.svelte';
  import Match from './Match.svelte';

  const table = useTable<Aym>();
  const { characters, fight, rules, tournament, duel, challenges } = $derived(table.view);

  const present = $derived(
    Object.values(characters).filter((each) => inTheOpen(each) || each.watching),
  );
  const sides = $derived(
    [...new Set(present.map(({ side }) => side))].map((name) =>
      present.filter(({ side }) => side === name),
    ),
  );
  const lopsided = $derived(
    lopsidedWarning(sides.map((side) => side.flatMap(({ sheet }) => sheet ?? []))),
  );
  const hasJoined = $derived(
    table.viewer.gm ||
      (table.holdsKeys && present.length > 2) ||
      present.some(({ owner }) => owner === table.viewer.seat),
  );
  // A chat battle stays on the stage until the rematch. A campaign's fallen foes are no next match.
  const isBetween = $derived(rules.mode === 'chat' ? !underWay(table.view) : !fight);
</script>

{#if rules.mode === 'chat' && !table.readOnly && (isBetween || !duel)}<Acceptances />{/if}
{#if isBetween && hasJoined && !isRunning(tournament)}
  {#if rules.mode === 'chat' && challenges.length > 0}
    <Lazy quiet load={() => import('../club/Challenges.svelte')}>
      {#snippet children(Challenges)}<Challenges />{/snippet}
    </Lazy>
  {/if}
  {#if rules.mode === 'chat'}<Match {sides} />{/if}
  {#if lopsided}<p class="notice warn">{lopsided}</p>{/if}
{/if}
