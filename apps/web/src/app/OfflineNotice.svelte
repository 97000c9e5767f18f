<!-- @component Says that the device is offline, on a page that is not at a table. -->
<script lang="ts">
  import { online } from 'svelte/reactivity/window';
  import { reloadIfOutdated } from './upgrade.ts';
</script>

<svelte:window ononline={reloadIfOutdated} />

{#if !online.current}
  <p class="notice warn" role="alert">
    <strong>You are offline.</strong> Your seats, and whatever you have typed or sent, are kept on this
    device until it is back.
  </p>
{/if}
