<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { bookmarkOf, toldOf, type Section } from './bookmark.ts';
  import Evenings from './Evenings.svelte';
  import Found from './Found.svelte';
  import Handouts from './Handouts.svelte';
  import LostPage from './LostPage.svelte';
  import Page from './Page.svelte';
  import Pages from './Pages.svelte';
  import Pins from './Pins.svelte';

  const SECTIONS: { id: Section; label: string }[] = [
    { id: 'pages', label: 'Pages' },
    { id: 'handouts', label: 'Handouts' },
    { id: 'pins', label: 'Pinned' },
    { id: 'evenings', label: 'Evenings' },
  ];

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const told = toldOf(table);
  const bookmark = bookmarkOf(table);
  const place = $derived(bookmark.value);
  const page = $derived(table.settings.pages[place.page ?? '']);
  let words = $state('');

  function onopen(id?: Id) {
    place.page = id;
  }

  // A handout that is open, or in the list that is, needs no announcing.
  $effect(() => {
    const inSight = page
      ? [page]
      : place.section === 'handouts'
        ? Object.values(table.settings.pages)
        : [];
    const news = inSight.filter(({ id, key }) => key && !told.value.includes(id));
    if (news.length > 0) told.value = [...told.value, ...news.map(({ id }) => id)];
  });

  /** Opening a page, or leaving it, removes the button that had the focus. */
  function keepFocus(journal: HTMLElement) {
    void place.page;
    if (document.activeElement === document.body) journal.focus({ preventScroll: true });
  }
</script>

<Dialog title="Journal" wide {onclose}>
  <div class="journal stack" tabindex="-1" {@attach keepFocus}>
    {#if page}
      {#key page.id}
        <Page {page}>
          <button type="button" class="btn ghost small" onclick={() => onopen()}>
            <ArrowLeft />Contents
          </button>
        </Page>
      {/key}
    {:else if place.page}
      <LostPage id={place.page} {onopen} />
    {:else}
      <input
        type="search"
        aria-label="Search the journal"
        placeholder="Search the journal"
        maxlength={LIMITS.line}
        bind:value={words}
      />
      {#if words.trim() !== ''}
        <Found {words} {onopen} />
      {:else}
        <Tabs label="Sections" tabs={SECTIONS} bind:value={place.section}>
          {#if place.section === 'pages'}
            <Pages {onopen} />
          {:else if place.section === 'handouts'}
            <Handouts {onopen} />
          {:else if place.section === 'pins'}
            <Pins />
          {:else}
            <Evenings {onopen} />
          {/if}
        </Tabs>
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  /* As tall for a short page or a search as for the contents, so that nothing moves under a finger. */
  .journal {
    min-height: min(48rem, 92dvh - 6rem);
    outline: none;
  }
</style>
