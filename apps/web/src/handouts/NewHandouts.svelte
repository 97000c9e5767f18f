<script lang="ts">
  import FileImage from '@lucide/svelte/icons/file-image';
  import Banner from '../table/Banner.svelte';
  import { useTable } from '../table/context.ts';

  const table = useTable();
  const given = $derived(Object.values(table.settings.handouts));
  let seen = $state.raw(Object.keys(table.settings.handouts));
  const unseen = $derived(given.findLast(({ id }) => !seen.includes(id)));

  function markSeen() {
    seen = given.map(({ id }) => id);
  }

  $effect(() => {
    if (table.panel === 'handouts') markSeen();
  });
</script>

{#if unseen}
  <Banner tone="accent" icon={FileImage} title="A new handout:" text={unseen.title}>
    <button type="button" class="btn small primary" onclick={() => (table.panel = 'handouts')}>
      Read it
    </button>
    <button type="button" class="btn small ghost" onclick={markSeen}>Later</button>
  </Banner>
{/if}
