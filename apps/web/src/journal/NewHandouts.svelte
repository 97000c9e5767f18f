<!-- @component Announces handouts as they are given, and to whoever has not seen them in this browser. -->
<script lang="ts">
  import FileImage from '@lucide/svelte/icons/file-image';
  import Banner from '../table/Banner.svelte';
  import { useTable } from '../table/context.ts';
  import { bookmarkOf, toldOf } from './bookmark.ts';

  const table = useTable();
  const bookmark = bookmarkOf(table);
  const told = toldOf(table);
  const given = $derived(Object.values(table.settings.pages).filter(({ key }) => key));
  const news = $derived(given.filter(({ id }) => !told.value.includes(id)));
  const only = $derived(news.length === 1 ? news[0] : undefined);

  function read() {
    bookmark.value = { section: 'handouts', page: only?.id };
    bookmark.keep();
    table.panel = 'journal';
  }
</script>

{#if news.length > 0}
  <Banner
    tone="accent"
    icon={FileImage}
    title={only ? 'A handout:' : `${news.length} handouts`}
    text={only?.title}
  >
    <button type="button" class="btn small primary" onclick={read}>
      {only ? 'Read it' : 'Read them'}
    </button>
    <button
      type="button"
      class="btn small ghost"
      onclick={() => (told.value = given.map(({ id }) => id))}
    >
      Later
    </button>
  </Banner>
{/if}
