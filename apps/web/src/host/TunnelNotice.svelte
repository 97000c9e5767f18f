<!-- @component What a tunnel is waiting for, or why it failed and what its host can do. -->
<script lang="ts">
  import type { TunnelStatus } from '@roundkeeper/protocol';

  let { status }: { status: TunnelStatus } = $props();
  const { state, problem, install, approval } = $derived(status);
  // On Windows, only a new terminal finds a program that has just been installed.
  const retry = $derived(
    install?.startsWith('winget') ? 'start Roundkeeper again in a new one' : 'try again',
  );
</script>

<div role="status">
  {#if problem}
    <div class="notice warn stack" style:--gap="var(--space-2)">
      <p>{problem}</p>
      {#if install}
        <p>Run this in a terminal, then {retry}.</p>
        <code>{install}</code>
      {:else if approval}
        <a href={approval} target="_blank" rel="noreferrer">Allow it at Tailscale</a>
      {:else if state === 'retrying'}
        <p>Trying again…</p>
      {/if}
    </div>
  {:else if state === 'starting'}
    <p class="notice info">Going online. This takes a few seconds…</p>
  {/if}
</div>

<style>
  [role='status']:empty {
    position: absolute;
  }

  p,
  code {
    overflow-wrap: anywhere;
  }

  code {
    user-select: all;
  }
</style>
