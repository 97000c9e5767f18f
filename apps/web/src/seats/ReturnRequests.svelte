<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Banner from '../table/Banner.svelte';
  import { callToAct } from '../table/call-to-act.svelte.ts';
  import { useTable } from '../table/context.ts';

  const table = useTable();
  const requests = $derived(Object.values(table.settings.returns));

  const answer = (id: string, approve: boolean) =>
    table.send({ type: 'return.answer', id, approve });

  function caution(seat: string): string {
    if (seat === table.me?.id) return 'That is your seat, and this device would be signed out.';
    if (table.isOnline(seat)) return 'That seat is online now, and would be signed out.';
    return 'Make sure that it is them.';
  }

  callToAct(() => (requests.length > 0 ? 'Somebody is at the door' : undefined));
</script>

{#each requests as { id, seat } (id)}
  {const mayAdmit = $derived(!table.seats[seat]?.host || seat === table.me?.id)}
  <Banner
    tone="warn"
    icon={DoorOpen}
    title="Somebody asks for {table.seats[seat]?.name}’s seat."
    text={mayAdmit ? caution(seat) : 'Only the host can let them in.'}
  >
    {#if mayAdmit}
      <button type="button" class="btn small primary" onclick={() => answer(id, true)}>
        Let them in
      </button>
    {/if}
    <button type="button" class="btn small" onclick={() => answer(id, false)}>Refuse</button>
  </Banner>
{/each}
