<!-- @component How far a tournament has come: its matches and, in a round robin, the places. -->
<script lang="ts">
  import type { Bracket as Drawn } from '@roundkeeper/rules/games/aym';
  import Bracket from './Bracket.svelte';

  let { bracket }: { bracket: Drawn } = $props();
</script>

{#if bracket.format === 'round-robin'}
  <ol class="places grid" aria-label="Places">
    {#each bracket.entrants as { id, name, wins, losses, out }, place (id)}
      <li class={['row nowrap', { muted: out }]}>
        <b class="numeric">{place + 1}</b>
        <bdi class="grow truncate">{name}</bdi>
        <span class="numeric">{wins}–{losses}</span>
      </li>
    {/each}
  </ol>
  <small class="muted">
    A tie goes to most wins among the tied, then fewest rounds taken to win, then the higher seed.
  </small>
{/if}
<Bracket {bracket} />

<style>
  .places {
    --column: 13rem;
    --gap: 0 var(--space-4);

    font-size: var(--text-sm);

    li {
      border-bottom: 1px solid var(--line);
    }
  }
</style>
