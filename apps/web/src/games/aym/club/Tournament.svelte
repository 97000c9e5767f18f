<!-- @component A tournament, for players, spectators and the overlay alike. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { underWay } from '@roundkeeper/rules/encounter';
  import { FORMAT_NAMES, type Aym, type Bracket as Drawn } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Bracket from './Bracket.svelte';
  import NextMatches from './NextMatches.svelte';
  import StandingsButton from './StandingsButton.svelte';
  import TournamentMenu from './TournamentMenu.svelte';

  let { bracket }: { bracket: Drawn } = $props();

  const table = useTable<Aym>();
  const champion = $derived(bracket.entrants.find(({ id }) => id === bracket.champion));
  const isFighting = $derived(underWay(table.view));
  const left = $derived(bracket.matches.filter(({ winner }) => !winner).length);

  // A player needs the room for the match itself. Each match decides that afresh.
  let isOpen = $derived(table.readOnly || !isFighting);
</script>

<section class="card stack" aria-label="Tournament">
  <div class="row nowrap">
    <h2 class="grow">
      {#if champion}
        <span class="champion victory"><Trophy /> Champion: <bdi>{champion.name}</bdi></span>
      {:else}
        {FORMAT_NAMES[bracket.format]} <small class="muted">{left} to fight</small>
      {/if}
    </h2>
    <StandingsButton />
    {#if !table.readOnly}<TournamentMenu {bracket} />{/if}
    <button
      type="button"
      class="btn ghost icon small off-stream"
      aria-label="Show the bracket"
      aria-expanded={isOpen}
      onclick={() => (isOpen = !isOpen)}
    >
      {#if isOpen}<ChevronUp />{:else}<ChevronDown />{/if}
    </button>
  </div>

  {#if !isFighting && !table.readOnly}<NextMatches {bracket} />{/if}
  {#if isOpen}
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
        A tie goes to most wins among the tied, then fewest rounds taken to win, then the higher
        seed.
      </small>
    {/if}
    <Bracket {bracket} />
  {/if}
</section>

<style>
  .card {
    --gap: var(--space-2);

    flex: none;
    padding: var(--space-2) var(--space-3);
    border-inline-start: 3px solid var(--accent);
  }

  h2 {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  h2 small {
    font: 400 var(--text-sm) var(--font-body);
  }

  .champion {
    color: var(--accent);

    :global(svg) {
      display: inline;
      vertical-align: -0.2em;
    }
  }

  .places {
    --column: 13rem;
    --gap: 0 var(--space-4);

    font-size: var(--text-sm);

    li {
      border-bottom: 1px solid var(--line);
    }
  }
</style>
