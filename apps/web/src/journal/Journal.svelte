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

  $effect(() => {
    if (place.section !== 'handouts') return;
    const given = Object.values(table.settings.pages).filter(({ key }) => key);
    told.value = given.map(({ id }) => id);
  });
</script>

<Dialog title="Journal" wide {onclose}>
  <div class="journal stack">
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
  }
</style>
