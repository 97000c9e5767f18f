<script lang="ts">
  import type { Hero } from '@roundkeeper/rules/games/ld50';
  import { useLd50 } from '../table.ts';
  import Dock from './Dock.svelte';

  let { lead }: { lead: Hero | undefined } = $props();

  const table = useLd50();
  const steps = $derived(table.actions.filter(({ command }) => command.type === 'scene.take'));
  const away = $derived(lead?.owner && !table.isOnline(lead.owner));
</script>

<Dock>
  <div class="row spread grow">
    {#if lead}
      <p>It is {lead.name}’s scene{away ? ', and their player is away' : ''}.</p>
      {#each steps as { label, command }, index (index)}
        <button type="button" class="btn small" onclick={() => table.send(command)}>{label}</button>
      {/each}
    {:else}
      <p>The story is waiting for a hero. Invite a player, or add one to the party yourself.</p>
    {/if}
  </div>
</Dock>
