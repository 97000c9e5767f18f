<!-- @component A tournament, for players, spectators and the overlay alike. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { underWay } from '@roundkeeper/rules/encounter';
  import { FORMAT_NAMES, type Aym, type Bracket } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import NextMatches from './NextMatches.svelte';
  import Progress from './Progress.svelte';
  import StandingsButton from './StandingsButton.svelte';
  import TournamentMenu from './TournamentMenu.svelte';

  interface Props {
    bracket: Bracket;
    /** The matches are shown somewhere else. */
    brief?: boolean;
  }

  let { bracket, brief = false }: Props = $props();

  const table = useTable<Aym>();
  const champion = $derived(bracket.entrants.find(({ id }) => id === bracket.champion));
  const isFighting = $derived(underWay(table.view));
  const left = $derived(bracket.matches.filter(({ winner }) => !winner).length);
  const latecomer = $derived.by(() => {
    const { seat } = table.viewer;
    const own = Object.values(table.view.characters).filter(({ owner }) => seat && owner === seat);
    return own.find((fighter) => !bracket.entrants.some(({ id }) => id === fighter.id));
  });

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
    {#if !brief}<button
        type="button"
        class="btn ghost icon small off-stream"
        aria-label="Show the bracket"
        aria-expanded={isOpen}
        onclick={() => (isOpen = !isOpen)}
      >
        {#if isOpen}<ChevronUp />{:else}<ChevronDown />{/if}
      </button>{/if}
  </div>

  {#if latecomer && !champion}
    <small class="muted">
      <bdi>{latecomer.name}</bdi> came after the draw, and can enter the next tournament.
    </small>
  {/if}
  {#if !isFighting && !table.readOnly}<NextMatches {bracket} />{/if}
  {#if isOpen && !brief}
    <Progress {bracket} />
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
</style>
