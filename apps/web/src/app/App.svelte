<script lang="ts">
  import Entrance from '../join/Entrance.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import { address } from './address.svelte.ts';
  import ErrorPage from './ErrorPage.svelte';
  import { readLink } from './links.ts';
  import { theme } from './theme.ts';

  const link = $derived(readLink(address().href));

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

{#key address()}
  {#if link}
    <Entrance {link} />
  {:else if address().path === '/'}
    <Lazy load={() => import('../home/Home.svelte')}>
      {#snippet children(Home)}<Home />{/snippet}
    </Lazy>
  {:else if address().path === '/host'}
    <Lazy load={() => import('../host/HostPage.svelte')}>
      {#snippet children(HostPage)}<HostPage />{/snippet}
    </Lazy>
  {:else}
    <ErrorPage title="No such page" text="Check that the whole link was copied." />
  {/if}
{/key}
<Toasts />
