<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import Casting from './Casting.svelte';
  import RenewLinks from './RenewLinks.svelte';
  import SeatRow from './SeatRow.svelte';

  const TABS = [
    { id: 'people', label: 'People' },
    { id: 'characters', label: 'Who plays whom' },
  ];

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  let tab = $state('people');
  let renewing = $state(false);
</script>

<Dialog title="Seats" {onclose}>
  <Tabs label="Seats" tabs={TABS} bind:value={tab}>
    {#if tab === 'characters'}
      <Casting />
    {:else}
      <ul class="stack">
        {#each Object.values(table.seats) as seat (seat.id)}<SeatRow {seat} />{/each}
      </ul>
      <p class="row muted">
        <Eye size={16} /><small>{table.crowd.toLocaleString()} watching</small>
      </p>
      {#if table.holdsKeys}
        <hr />
        <Toggle
          label="Lock the table"
          help="Nobody new can take a seat."
          checked={table.settings.locked}
          onchange={(locked) => table.send({ type: 'table.arrange', locked })}
        />
        <Toggle
          label="Spectators can read the chat"
          help="It holds for what is said from now on."
          checked={table.settings.spectatorChat}
          onchange={(spectatorChat) => table.send({ type: 'table.arrange', spectatorChat })}
        />
      {/if}
      {#if table.me?.host}
        <button type="button" class="btn" onclick={() => (renewing = true)}>
          <RefreshCw />Renew every link
        </button>
      {/if}
    {/if}
  </Tabs>
</Dialog>

{#if renewing}<RenewLinks onclose={() => (renewing = false)} />{/if}
