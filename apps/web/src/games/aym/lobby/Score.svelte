<!-- @component The running score of chat battles, once one has been won. -->
<script lang="ts">
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import { inTheOpen } from '@roundkeeper/rules/encounter';
  import { useTable } from '../../../table/context.ts';
  import StandingsButton from '../club/StandingsButton.svelte';

  const table = useTable<Aym>();
  const { score, characters, rules, tournament, season } = $derived(table.view);

  const present = $derived(Object.values(characters).filter(inTheOpen));
  const sides = $derived([...new Set(present.map(({ side }) => side))]);
  const hasScore = $derived(season.battles.length > 0 || score.some(({ wins }) => wins > 0));
  const winsOf = (side: string) => score.find((tally) => tally.side === side)?.wins ?? 0;
</script>

{#if rules.mode === 'chat' && hasScore && !tournament}
  <div class="row nowrap">
    <ul class="grow" aria-label="Score">
      {#each sides as side (side)}
        <li>
          <bdi class="truncate">{side}</bdi>
          <b class="heading numeric">{winsOf(side)}</b>
        </li>
      {/each}
    </ul>
    <StandingsButton />
  </div>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  li {
    display: flex;
    flex: 1 1 8rem;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-width: 0;
    padding: 0 var(--space-3);
    border-bottom: 2px solid var(--accent-line);
    background: var(--surface);
    font-size: var(--text-sm);
  }

  b {
    color: var(--accent);
    font-size: var(--text-xl);
  }
</style>
