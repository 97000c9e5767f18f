<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import type { TunnelProgram } from '@roundkeeper/protocol';
  import { isLoopback } from '../app/links.ts';
  import Confirm from '../ui/Confirm.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { hostApi } from './host-api.ts';
  import type { Reach } from './reach.svelte.ts';
  import TunnelNotice from './TunnelNotice.svelte';

  const PROGRAMS = [
    { value: 'cloudflared', label: 'Cloudflare' },
    { value: 'tailscale', label: 'Tailscale' },
  ] as const;
  const HELP: Record<TunnelProgram, string> = {
    cloudflared: 'Needs no account. The address is new each time.',
    tailscale: 'Needs a Tailscale account. The address stays the same.',
  };
  const CHIPS = {
    off: { text: 'Not online', tone: '' },
    starting: { text: 'Going online', tone: 'info' },
    online: { text: 'Online', tone: 'good' },
    retrying: { text: 'Reconnecting', tone: 'warn' },
  };

  let { reach }: { reach: Reach } = $props();

  const task = new Task();
  const tunnel = $derived(reach.info?.tunnel);
  let picked = $state<TunnelProgram>();
  let leaving = $state(false);

  async function change(work: () => Promise<unknown>) {
    await task.run(work);
    await reach.refresh();
  }
</script>

<section class="card stack" aria-labelledby="reach">
  <header class="row spread">
    <h2 id="reach" class="eyebrow">Who can join</h2>
    {#if tunnel}
      <span class="chip {CHIPS[tunnel.state].tone}">{CHIPS[tunnel.state].text}</span>
    {/if}
  </header>

  {#if !tunnel}
    <p>This server is behind a proxy, at {reach.origin}.</p>
  {:else}
    {#if tunnel.state === 'off'}
      {const program = $derived(picked ?? tunnel.program)}
      <p>
        {isLoopback(reach.origin) ? 'Only this computer.' : `Whoever can reach ${reach.origin}.`}
        Go online, and your invites work for friends anywhere.
      </p>
      <div class="stack" style:--gap="var(--space-1)">
        <Segmented
          label="Through"
          options={PROGRAMS}
          value={program}
          onchange={(choice) => (picked = choice)}
        />
        <small class="muted">{HELP[program]}</small>
      </div>
    {:else if tunnel.url}
      <p>Anybody who has a table’s invite. Only you can open new tables.</p>
      <CopyLink label="Public address" link={tunnel.url} qr={false} />
    {/if}
    <TunnelNotice status={tunnel} />
    <Problem text={task.problem} />
    <div class="row">
      {#if tunnel.state === 'off'}
        <button
          type="button"
          class="btn primary"
          disabled={task.busy}
          onclick={() => change(() => hostApi.goOnline(picked))}
        >
          <Globe />Go online
        </button>
      {:else}
        <button type="button" class="btn" disabled={task.busy} onclick={() => (leaving = true)}>
          Go offline
        </button>
      {/if}
    </div>
  {/if}
</section>

{#if leaving}
  <Confirm
    title="Go offline?"
    action="Go offline"
    onconfirm={() => change(hostApi.goOffline)}
    onclose={() => (leaving = false)}
  >
    {tunnel?.url === location.origin
      ? 'This page and your friends lose the connection. Only the server’s own computer can go online again.'
      : 'Friends elsewhere lose their connection. The tables are kept.'}
    {tunnel?.program === 'cloudflared' ? 'Next time they will need a new link.' : ''}
  </Confirm>
{/if}
