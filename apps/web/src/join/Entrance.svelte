<!-- @component Finds out what a link is good for, and shows the join form, a wait or the table. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import ErrorPage from '../app/ErrorPage.svelte';
  import type { SessionLink } from '../app/links.ts';
  import LoadingPage from '../app/LoadingPage.svelte';
  import { applyGameTheme } from '../app/theme.ts';
  import { cardOf } from '../games/registry.ts';
  import Connected from '../table/Connected.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { Arrival } from './arrival.svelte.ts';
  import Join from './Join.svelte';

  let { link }: { link: SessionLink } = $props();

  const arrival = new Arrival(untrack(() => link));
  const { info, failure } = $derived(arrival);
  let demotions = $state(0);

  $effect(() => applyGameTheme(info && cardOf(info.game))(document.documentElement));
  onDestroy(() => arrival.abandon());
</script>

{#if failure}
  <ErrorPage {...failure} />
{:else if !info}
  <LoadingPage text={arrival.delay ?? 'Finding the table…'} />
{:else if info.access === 'invited'}
  <Join {info} invite={arrival.key} />
{:else if info.access === 'returning'}
  <Lazy quiet load={() => import('./Waiting.svelte')}>
    {#snippet children(Waiting)}<Waiting {info} token={arrival.key} />{/snippet}
  </Lazy>
{:else}
  <!-- A GM who is made a player starts afresh, so that no screen or cache keeps a secret. -->
  {#key demotions}
    <Connected {info} token={arrival.key} overlay={link.overlay} ondemoted={() => demotions++} />
  {/key}
{/if}
