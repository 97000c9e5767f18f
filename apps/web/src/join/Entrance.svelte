<!-- @component Finds out what a link is good for, and shows the join form, a wait or the table. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import DeadEnd from '../app/DeadEnd.svelte';
  import Doorway from '../app/Doorway.svelte';
  import type { SessionLink } from '../app/links.ts';
  import { dress } from '../app/theme.ts';
  import { cardOf } from '../games/registry.ts';
  import Connected from '../table/Connected.svelte';
  import Loading from '../ui/Loading.svelte';
  import { Arrival } from './arrival.svelte.ts';
  import Join from './Join.svelte';

  let { link }: { link: SessionLink } = $props();

  const arrival = new Arrival(untrack(() => link));
  const { info, failure } = $derived(arrival);

  $effect(() => dress(info && cardOf(info.game))(document.documentElement));
  onDestroy(() => arrival.abandon());
</script>

{#if failure}
  <DeadEnd {...failure} />
{:else if !info}
  <main><Loading text={arrival.delay ?? 'Finding the table…'} /></main>
{:else if info.access === 'invited'}
  <Join {info} invite={arrival.key} />
{:else if info.access === 'returning'}
  <Doorway eyebrow={info.name} title="Waiting to be let back in">
    <Loading
      text="The GM or host has been asked. This page opens your seat as soon as they agree."
    />
  </Doorway>
{:else}
  <Connected {info} token={arrival.key} overlay={link.overlay} />
{/if}

<style>
  main {
    display: grid;
    min-height: 100dvh;
  }
</style>
