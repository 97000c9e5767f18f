<!-- @component The stage on a transparent page, to be laid over a stream. -->
<script lang="ts">
  import { spoken } from '@roundkeeper/protocol';
  import { stands } from '../feed/filters.ts';
  import Fitted from '../replay/Fitted.svelte';
  import { useTable } from '../table/context.ts';

  const MOST_LINES = 3;

  const table = useTable();
  const { Stage } = table.screens;
  const lines = $derived(
    table.feed
      .slice(-50)
      .filter((entry) => entry.kind !== 'table' && stands(entry))
      .slice(-MOST_LINES),
  );
</script>

<svelte:head><title>{table.settings.name} · Overlay</title></svelte:head>

<main class="overlay stack" data-status={table.status}>
  <h1 class="sr-only">{table.settings.name}</h1>
  {#if table.me}
    <!-- A seat's view may hold secrets, and a stream is the last place for them. -->
    <p class="notice warn">
      The overlay shows only what spectators see. Take its link from Invite, under Stream overlay.
    </p>
  {:else}
    <div class="stage"><Fitted label="The game"><Stage /></Fitted></div>
    <ol class="lines" aria-label="Latest">
      {#each lines as entry (entry.id)}<li class="truncate">{spoken(entry)}</li>{/each}
    </ol>
    {#if table.status !== 'live'}<p class="chip warn" role="status">Reconnecting…</p>{/if}
  {/if}
</main>

<style>
  /* A browser paints the canvas of a page whose scheme is dark. */
  :global(html:root:has(.overlay)) {
    color-scheme: light;
  }

  :global(body:has(.overlay)) {
    overflow: hidden;
    background: none;
  }

  .overlay {
    height: 100dvh;
    padding: var(--space-3);
    color: var(--text);
    color-scheme: dark;
  }

  .overlay :global(*) {
    scrollbar-width: none;
  }

  .stage {
    flex: 1;
    min-height: 0;
    /* Some words have no card behind them, and the video may be of any colour. */
    filter: drop-shadow(0 0 1px var(--bg)) drop-shadow(0 0 1px var(--bg))
      drop-shadow(0 0 3px var(--bg));
  }

  /* The wash of colour and the frame around a fight would only cloud the video. */
  .overlay .stage :global(div.ground) {
    border: 0;
    background: none;
  }

  /* Nobody can tap a stream. */
  .overlay .stage :global(.hint) {
    display: none;
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    justify-items: center;
    height: 7rem;
    gap: var(--space-1);
  }

  li {
    max-width: 100%;
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-full);
    background: var(--surface);
    color: var(--muted);
    animation: arrive var(--slow);
  }

  li:last-child {
    color: var(--text);
    font-size: var(--text-lg);
    font-weight: 650;
    box-shadow: 0 0 0 1px var(--accent-line);
  }

  .chip {
    align-self: center;
  }

  @keyframes arrive {
    from {
      translate: 0 1rem;
    }
  }
</style>
