<!-- @component The game on a transparent page, to be laid over a stream. -->
<script lang="ts">
  import ErrorPage from '../app/ErrorPage.svelte';
  import { useTable } from '../table/context.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Full from './Full.svelte';
  import LowerThird from './LowerThird.svelte';
  import { readOptions } from './options.ts';
  import PartyBars from './PartyBars.svelte';
  import TurnOrder from './TurnOrder.svelte';

  const VIEWS = { full: Full, 'lower-third': LowerThird, party: PartyBars, turns: TurnOrder };

  const table = useTable();
  const { layout, sounds } = readOptions(location.search);
  const View = VIEWS[layout];

  /** The layouts but the full one are drawn for a 1280 × 720 frame, and grow with a larger one. */
  let width = $state(innerWidth);
  const zoom = $derived(layout === 'full' ? 1 : Math.max(1, width / 1280));

  let redraw: (() => void) | undefined;

  // Nobody is at this page to try again, so each change at the table does.
  $effect(() => {
    void table.session;
    redraw?.();
    redraw = undefined;
  });

  function onerror(error: unknown, reset: () => void) {
    reportError(error);
    redraw = reset;
  }
</script>

<svelte:window bind:innerWidth={width} />
<svelte:head><title>{table.settings.name} · Overlay</title></svelte:head>

{#if table.me}
  <!-- A seat's view may hold secrets, and a stream is the last place for them. -->
  <ErrorPage
    title="This is a seat’s link"
    text="The overlay shows only what spectators see. Take its link from Invite, under Stream overlay."
  />
{:else}
  <main class="overlay stack" data-status={table.status} style:zoom>
    <h1 class="sr-only">{table.settings.name}</h1>
    <svelte:boundary {onerror}><View /></svelte:boundary>
    {#if sounds}
      <Lazy quiet load={() => import('../sounds/Sounds.svelte')}>
        {#snippet children(Sounds)}<Sounds />{/snippet}
      </Lazy>
    {/if}
  </main>
{/if}

<style>
  .overlay {
    position: fixed;
    inset: 0;
    padding: var(--space-3);
    color: var(--text);
    color-scheme: dark;
  }

  /* A game that has stopped following the server leaves the stream, but not for a short break. */
  .overlay:not([data-status='live']) {
    opacity: 0;
    transition: opacity var(--slow) 3s;
  }

  .overlay :global(*) {
    scrollbar-width: none;
  }

  /* Nobody can tap a stream, or do anything about a part that is empty or did not load. */
  .overlay :global(:is(.hint, .empty, time)) {
    display: none;
  }
</style>
