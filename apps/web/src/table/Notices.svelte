<!-- @component Whatever the whole table has to know or answer, kept in view above the game. -->
<script lang="ts">
  import { offersNotifications } from '../alerts/offer.svelte.ts';
  import { isLinkOffered } from '../seats/link-offers.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { openDialogs } from '../ui/open-dialogs.svelte.ts';
  import ConnectionNotice from './ConnectionNotice.svelte';
  import { useTable } from './context.ts';
  import PauseNotice from './PauseNotice.svelte';

  const table = useTable();
  const votes = $derived(Object.values(table.settings.votes));
</script>

<section aria-label="Notices">
  <ConnectionNotice />
  <PauseNotice />
  {#if table.holdsKeys && Object.keys(table.settings.returns).length > 0}
    <Lazy quiet load={() => import('../seats/ReturnRequests.svelte')}>
      {#snippet children(ReturnRequests)}<ReturnRequests />{/snippet}
    </Lazy>
  {/if}
  {#if table.me?.host && table.settings.restore?.settled === false && !table.readOnly}
    <Lazy quiet load={() => import('../seats/RestoreNotice.svelte')}>
      {#snippet children(RestoreNotice)}<RestoreNotice />{/snippet}
    </Lazy>
  {/if}
  {#if votes.length > 0 && !openDialogs.topmost}
    <Lazy quiet load={() => import('../votes/Vote.svelte')}>
      {#snippet children(Vote)}
        {#each votes as vote (vote.id)}<Vote {vote} />{/each}
      {/snippet}
    </Lazy>
  {/if}
  {#if !table.viewer.gm && Object.values(table.settings.pages).some(({ key }) => key)}
    <Lazy quiet load={() => import('../journal/NewHandouts.svelte')}>
      {#snippet children(NewHandouts)}<NewHandouts />{/snippet}
    </Lazy>
  {/if}
  {#if table.settings.worthKeeping && table.holdsKeys && !table.readOnly}
    <Lazy quiet load={() => import('./KeepOffer.svelte')}>
      {#snippet children(KeepOffer)}<KeepOffer />{/snippet}
    </Lazy>
  {/if}
  {#if table.me?.host && !table.settings.trial && !table.readOnly && isLinkOffered(table.api.id)}
    <Lazy quiet load={() => import('../seats/LinkOffer.svelte')}>
      {#snippet children(LinkOffer)}<LinkOffer />{/snippet}
    </Lazy>
  {/if}
  {#if offersNotifications(table)}
    <Lazy quiet load={() => import('../alerts/NotificationOffer.svelte')}>
      {#snippet children(NotificationOffer)}<NotificationOffer />{/snippet}
    </Lazy>
  {/if}
</section>

<style>
  section {
    position: relative;
    grid-area: notices;
    max-height: 40dvh;
    overflow-y: auto;
  }

  /* A question that holds up play comes first, and a low screen cannot show both in full. */
  @media (height < 50rem) {
    section:has(~ :global(main [data-needs-room])) {
      max-height: 15dvh;
    }
  }
</style>
