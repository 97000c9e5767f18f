<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import { online } from 'svelte/reactivity/window';
  import Banner from './Banner.svelte';
  import { useTable } from './context.ts';
  import HeldCommands from './HeldCommands.svelte';

  /** Every return to the page connects afresh, and on a good line that is over before this. */
  const UNNOTICED_MS = 500;

  const table = useTable();
  const outbox = table.sender?.outbox;
  const isDown = $derived(table.status !== 'live');
  const wouldLose = $derived(outbox !== undefined && outbox.unstored > 0);
  let isShown = $state(false);

  const waiting = $derived.by(() => {
    if (table.pending === 0) return 'This page will catch up by itself.';
    const actions = table.pending === 1 ? '1 action is' : `${table.pending} actions are`;
    return `${actions} waiting to be sent${wouldLose ? ', so keep this page open' : ''}.`;
  });

  $effect(() => {
    isShown = false;
    const timer = isDown ? setTimeout(() => (isShown = true), UNNOTICED_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onbeforeunload={(event) => wouldLose && event.preventDefault()} />

{#if isShown}
  <Banner
    role="alert"
    tone={table.problem ? 'bad' : 'warn'}
    icon={CloudOff}
    title={table.problem?.message ?? (online.current ? 'Reconnecting…' : 'You are offline.')}
    text={waiting}
  />
{/if}
<HeldCommands held={outbox?.held ?? []} />
