<script lang="ts">
  import Toggle from '../../../ui/Toggle.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { rulingLabel, useOverlord } from '../table.ts';

  const table = useOverlord();
  let vitality = $state(true);
</script>

<CommandDialog
  title="Rest"
  rule="A rest refills the party's Mana and begins a new scene. It does nothing for the dead."
  action={rulingLabel(table, 'Grant the rest')}
  command={{ type: 'rest.take', vitality }}
>
  <Toggle label="Refill Vitality too" help="It wakes the knocked out." bind:checked={vitality} />
</CommandDialog>
