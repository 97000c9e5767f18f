<script lang="ts">
  import { tick } from 'svelte';
  import TurnAlerts from '../alerts/TurnAlerts.svelte';
  import { takeFlag } from '../app/address.svelte.ts';
  import { effects, singleKeys } from '../app/preferences.ts';
  import Announcer from '../feed/Announcer.svelte';
  import Feed from '../feed/Feed.svelte';
  import FeedHandle from '../feed/FeedHandle.svelte';
  import Recap from '../feed/Recap.svelte';
  import { keepSalted } from '../record/salting.svelte.ts';
  import SummaryOffer from '../record/SummaryOffer.svelte';
  import { keepSeat } from '../seats/keep-seat.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { provideDialogNotices } from '../ui/open-dialogs.svelte.ts';
  import { runShortcut } from '../ui/shortcuts.svelte.ts';
  import { useTable } from './context.ts';
  import GameArea from './GameArea.svelte';
  import Notices from './Notices.svelte';
  import OpenPanel from './OpenPanel.svelte';
  import TopBar from './TopBar.svelte';

  const table = useTable();
  /** On a narrow screen the feed takes the game's place. A wide one always shows both. */
  let reading = $state(false);

  provideDialogNotices(votes);
  keepSeat(table);
  keepSalted(table);
  if (takeFlag('invite')) table.panel = 'invite';
  if (/[?&]moment=/.test(location.search)) table.panel = 'replay';

  function reveal() {
    reading = true;
    return tick();
  }
</script>

{#snippet votes()}
  {#if Object.keys(table.settings.votes).length > 0}
    <Lazy quiet load={() => import('../votes/DialogVotes.svelte')}>
      {#snippet children(DialogVotes)}<DialogVotes />{/snippet}
    </Lazy>
  {/if}
{/snippet}

<svelte:window onkeydown={(event) => singleKeys.value && runShortcut(event)} />

<div class={['table', { reading }]} data-status={table.status}>
  <TopBar />
  <Notices />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to reach what scrolls) -->
  <main class="stack" tabindex="0">
    <Recap />
    <SummaryOffer />
    <GameArea />
  </main>
  <aside aria-label="Feed and chat"><Feed {reveal} /></aside>
  <nav aria-label="Game or feed"><FeedHandle bind:reading /></nav>
</div>

<OpenPanel />
<Announcer />
<TurnAlerts />
{#if effects.value}
  <Lazy quiet load={() => import('../sounds/Sounds.svelte')}>
    {#snippet children(Sounds)}<Sounds />{/snippet}
  </Lazy>
{/if}
{#if table.sender?.request}
  {const request = $derived(table.sender.request)}
  <Lazy quiet load={() => import('./TypedDice.svelte')}>
    {#snippet children(TypedDice)}{#key request}<TypedDice {request} />{/key}{/snippet}
  </Lazy>
{/if}

<style>
  .table {
    display: grid;
    grid-template:
      'bar' auto
      'notices' auto
      'game' minmax(0, 1fr)
      'handle' auto / minmax(0, 1fr);
    height: 100dvh;
  }

  main {
    position: relative;
    grid-area: game;
    padding: var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
    container-type: inline-size;
  }

  main > :global(*) {
    flex-shrink: 0;
  }

  aside {
    z-index: 1;
    display: flex;
    flex-direction: column;
    grid-area: game;
    min-height: 0;
    background: var(--surface);
  }

  nav {
    grid-area: handle;
  }

  /* Hidden this way, each keeps its size and so its place in the scroll. */
  @media (width < 60rem) {
    .reading main > :global(*),
    .table:not(.reading) aside {
      visibility: hidden;
    }
  }

  @media (width >= 60rem) {
    .table {
      grid-template:
        'bar bar' auto
        'notices feed' auto
        'game feed' minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 25vw, 26rem);
    }

    main {
      padding: var(--space-4) max(var(--space-5), (100vw - 104rem) / 2);
    }

    aside {
      grid-area: feed;
      border-left: 1px solid var(--line);
    }

    nav {
      display: none;
    }
  }
</style>
