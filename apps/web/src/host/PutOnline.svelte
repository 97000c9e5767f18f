<!-- @component Beside a link that friends elsewhere could not open: the host's way to change that. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { hostApi } from './host-api.ts';
  import type { Reach } from './reach.svelte.ts';
  import SignIn from './SignIn.svelte';
  import TunnelNotice from './TunnelNotice.svelte';

  let { reach }: { reach: Reach } = $props();

  const task = new Task();
  const tunnel = $derived(reach.info?.tunnel);
  let signingIn = $state(false);

  async function goOnline() {
    await task.run(hostApi.goOnline);
    await reach.refresh();
  }

  function onclick() {
    if (tunnel) void goOnline();
    else signingIn = true;
  }
</script>

{#if tunnel}<TunnelNotice status={tunnel} />{/if}
<Problem text={task.problem} />
{#if signingIn && !reach.info?.isHost}
  <SignIn action="Put online" onsignin={goOnline} />
{:else if tunnel ? tunnel.state === 'off' : !reach.info?.isHost}
  <button type="button" class="btn primary" disabled={task.busy} {onclick}>
    <Globe />Put online
  </button>
{/if}
