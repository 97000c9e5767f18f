<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';
  import { claimants } from './amenders.ts';
  import GearClaims from './GearClaims.svelte';

  const table = useOverlord();
  const resultId = table.view.last?.id;
  const result = $derived(table.view.last?.id === resultId ? table.view.last : undefined);
  const close = () => dialogs.close();
</script>

<Dialog title="Claim gear" onclose={close}>
  {#if result}
    {#each claimants(table) as fighter (fighter.id)}
      <GearClaims {fighter} {result} onclaimed={close} />
    {:else}
      <p class="muted">Gear can do no more for that roll.</p>
    {/each}
  {:else}
    <p class="notice">Play has moved on from that roll.</p>
  {/if}
</Dialog>
