<script lang="ts">
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import OtherView from './OtherView.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const players = $derived(Object.values(table.seats).filter(({ gm }) => !gm));
  let picked = $state<string>();
  const as = $derived((players.find(({ id }) => id === (picked ?? id)) ?? { id: 'spectator' }).id);
</script>

<Dialog title="View as" wide {onclose}>
  <Field
    label="Whose eyes"
    help="This is just what the server sends them. Nothing that you press here is sent."
  >
    <select bind:value={() => as, (choice) => (picked = choice)}>
      {#each players as { id, name } (id)}<option value={id}>{name}</option>{/each}
      <option value="spectator">A spectator</option>
    </select>
  </Field>
  {#key as}<OtherView {as} />{/key}
</Dialog>
