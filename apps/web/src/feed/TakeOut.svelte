<script lang="ts">
  import { useTable } from '../table/context.ts';
  import Confirm from '../ui/Confirm.svelte';

  let { entry, onclose }: { entry: string; onclose: () => void } = $props();

  const table = useTable();
</script>

<Confirm
  title="Take this out?"
  action="Take it out"
  onconfirm={() => table.send({ type: 'entry.remove', entry })}
  {onclose}
>
  It leaves every feed, replay and export, and undo does not bring it back.
</Confirm>
