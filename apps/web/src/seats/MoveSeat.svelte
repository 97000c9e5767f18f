<!-- @component A link that opens a seat on another device: one's own, or a new one for somebody else's. -->
<script lang="ts">
  import type { SeatView } from '@roundkeeper/rules/table';
  import { keyLink } from '../app/links.ts';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import ShareLink from './ShareLink.svelte';

  let { seat, onclose }: { seat: SeatView; onclose: () => void } = $props();

  const table = useTable();
  const task = new Task();
  const mine = $derived(seat.id === table.me?.id);
  let issued = $state<string>();
  const token = $derived(mine ? table.api.token : issued);

  async function issue() {
    issued = (await table.api.handOver(seat.id)).token;
  }
</script>

<Dialog title="Move to another device" {onclose}>
  {#if token}
    <p>
      {mine
        ? 'Open this on your other device, and show it to nobody:'
        : `Send this to ${seat.name} alone:`}
      whoever has it can play as {seat.name}.
    </p>
    <ShareLink label="Seat link" link={(origin) => keyLink(origin, table.api.id, token)} />
  {:else}
    <p>A new link for {seat.name}’s seat signs out every device that has it now.</p>
    <Problem text={task.problem} />
    <button type="button" class="btn primary" disabled={task.busy} onclick={() => task.run(issue)}>
      Make a new link
    </button>
  {/if}
</Dialog>
