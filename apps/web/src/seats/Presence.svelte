<!-- @component Who is here, at a glance. It opens the list of seats. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Users from '@lucide/svelte/icons/users';
  import { useTable } from '../table/context.ts';
  import Portrait from '../ui/Portrait.svelte';

  const MOST_FACES = 6;

  const table = useTable();
  const here = $derived(Object.values(table.seats).filter(({ id }) => table.isOnline(id)));
  const label = $derived(
    `${here.length} online${table.crowd > 0 ? `, ${table.crowd} watching` : ''}`,
  );
</script>

<button
  type="button"
  class="btn ghost numeric"
  title={label}
  onclick={() => (table.panel = 'seats')}
>
  <span class="sr-only">{label}</span>
  <span class="faces">
    {#each here.slice(0, MOST_FACES) as seat (seat.id)}<Portrait
        name={seat.name}
        size={28}
        round
      />{/each}
  </span>
  <span aria-hidden="true" class="count"><Users size={16} />{here.length}</span>
  {#if table.crowd > 0}<span aria-hidden="true" class={['count', { crowd: table.me }]}>
      <Eye size={16} />{table.crowd.toLocaleString()}
    </span>{/if}
</button>

<style>
  button {
    flex: none;
    padding-inline: var(--space-2);
  }

  .faces {
    display: flex;
  }

  .faces > :global(*) {
    margin-left: -6px;
    box-shadow: 0 0 0 2px var(--surface);
  }

  .count {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--muted);
  }

  @media (width < 40rem) {
    .faces,
    .crowd {
      display: none;
    }
  }
</style>
