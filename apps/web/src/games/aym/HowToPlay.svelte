<script lang="ts">
  import { costBand, RANK_NUMBERS, RANKS, signed } from '@roundkeeper/rules/games/aym';
  import Rolls from '../../dice/Rolls.svelte';
  import { counts } from './fight/counting.ts';

  const EXAMPLE = [
    { label: 'Attack', sides: 10, faces: [9, 3, 6], countsFrom: 6 },
    { label: 'Defence', sides: 10, faces: [7, 5], countsFrom: 6 },
  ];
</script>

<section class="stack">
  <h3>Pools</h3>
  <p>
    Every ten points in a stat is a ten-sided die. Roll them all, and add up the faces of 6 or more.
    An attack that scores more than the guard deals the difference.
  </p>
  <Rolls rolls={EXAMPLE} lit={counts} />
  <p>That is 15 against 7, for 8 damage. A tie is the defender's.</p>

  <h3>Your turn</h3>
  <p>
    You have one Basic action, which is a plain attack or an item, and one Special action, which is
    an ability. In a campaign you may also Advance or Retreat once: melee needs both of you near.
  </p>

  <h3>When you are attacked</h3>
  <p>
    You defend with the Def pool that matches the attack, or dodge with Speed. The better one is
    picked for you, unless you pin one or ask to be asked. An ability's rank changes a dodge of it:
  </p>
  <table>
    <thead><tr><th>Rank</th><th>Costs</th><th>Dodge</th></tr></thead>
    <tbody>
      {#each RANK_NUMBERS as rank (rank)}
        <tr>
          <td>{RANKS[rank].name}</td><td>{costBand(rank)}</td><td>{signed(RANKS[rank].dodge)}</td>
        </tr>
      {/each}
    </tbody>
  </table>

  <h3>Winning</h3>
  <p>
    In a chat battle you are beaten at 10 HP, and the last side standing scores. In a campaign you
    are defeated at 0, and wounds last until they are healed.
  </p>

  <h3>Duels and tournaments</h3>
  <p>
    With three or more in a chat battle's lobby, any two can duel while the others watch, and the
    host can open a tournament. Every battle counts in the standings.
  </p>
</section>

<style>
  h3 {
    color: var(--accent);
    font-size: var(--text-lg);
  }

  table {
    max-width: 28rem;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
  }
</style>
