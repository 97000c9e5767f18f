<!-- @component
Loads a component when it is first shown, and says so if that fails:
`<Lazy load={() => import('./Builder.svelte')}>{#snippet children(Builder)}<Builder />{/snippet}</Lazy>`
-->
<script lang="ts" generics="Loaded">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import { untrack, type Snippet } from 'svelte';
  import Empty from './Empty.svelte';
  import Loading from './Loading.svelte';

  interface Props {
    load: () => Promise<{ default: Loaded }>;
    /** Shows nothing while it loads, as befits a dialog. */
    quiet?: boolean;
    children: Snippet<[Loaded]>;
  }

  let { load, quiet = false, children }: Props = $props();
  const loading = untrack(() => load());
</script>

{#await loading}
  {#if !quiet}<Loading />{/if}
{:then module}
  {@render children(module.default)}
{:catch}
  <Empty
    icon={CloudOff}
    title="This part did not load"
    text="The server is out of reach, or has been updated."
  >
    <button type="button" class="btn" onclick={() => location.reload()}>Reload the page</button>
  </Empty>
{/await}
