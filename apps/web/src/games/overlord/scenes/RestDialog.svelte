<script lang="ts">
  import { describeRecovery, recoveries } from '@roundkeeper/rules/games/overlord';
  import Toggle from '../../../ui/Toggle.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { rulingLabel, useOverlord } from '../table.ts';

  const table = useOverlord();
  let vitality = $state(true);
  const gains = $derived(recoveries(table.view, Object.values(table.view.characters), vitality));
</script>

<CommandDialog
  title="Rest"
  rule="A rest refills the party's Mana and begins a new scene. It does nothing for the dead."
  action={rulingLabel(table, 'Grant the rest')}
  command={{ type: 'rest.take', vitality }}
>
  <Toggle label="Refill Vitality too" help="It wakes the knocked out." bind:checked={vitality} />
  <div class="notice stack" style:--gap="var(--space-1)" aria-live="polite">
    {#each gains as gain, place (place)}
      <p>{describeRecovery(gain)}.</p>
    {:else}
      <p>Nobody has anything to recover.</p>
    {/each}
  </div>
</CommandDialog>
