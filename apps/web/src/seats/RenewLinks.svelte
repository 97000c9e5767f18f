<!-- @component Ends every link to the table, and brings the host back in under a new one. -->
<script lang="ts">
  import { openTable } from '../home/open-table.ts';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const task = new Task();
  const gms = $derived(Object.values(table.seats).filter(({ gm, host }) => gm && !host));

  // The old token ends at once, so this dialog may be gone by the time that the new one comes.
  async function renew() {
    openTable(await table.api.renewLinks(), true);
  }
</script>

<Dialog title="Renew every link?" {onclose}>
  <p>Both invites stop working, and every device but this one is signed out.</p>
  <p>
    Seats and characters stay. Send your players the new invite: each chooses their name, and you
    let them in.
  </p>
  {#if gms.length > 0}
    <p class="notice warn">
      <span>
        Also a GM here: {gms.map(({ name }) => name).join(', ')}. Before you let anybody in, remove
        under Seats any GM who should not be one.
      </span>
    </p>
  {/if}
  <Problem text={task.problem} />
  {#snippet footer()}
    <button type="button" class="btn ghost" onclick={onclose}>Cancel</button>
    <button
      type="button"
      class="btn primary danger"
      disabled={task.busy}
      onclick={() => task.run(renew)}
    >
      Renew them
    </button>
  {/snippet}
</Dialog>
