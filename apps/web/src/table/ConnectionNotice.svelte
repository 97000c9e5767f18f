<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import Banner from './Banner.svelte';
  import { useTable } from './context.ts';

  const table = useTable();

  const waiting = $derived.by(() => {
    if (table.pending === 0) return 'This page will catch up by itself.';
    const actions = table.pending === 1 ? '1 action is' : `${table.pending} actions are`;
    return `${actions} waiting to be sent, so keep this page open.`;
  });
</script>

<svelte:window onbeforeunload={(event) => table.pending > 0 && event.preventDefault()} />

{#if table.status !== 'live'}
  <Banner
    role="alert"
    tone={table.problem ? 'bad' : 'warn'}
    icon={CloudOff}
    title={table.problem?.message ?? 'Reconnecting…'}
    text={waiting}
  />
{/if}
