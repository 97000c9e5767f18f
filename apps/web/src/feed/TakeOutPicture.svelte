<!-- @component Asks before a picture is erased. `entry` is the feed entry that shows it, if any. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Confirm from '../ui/Confirm.svelte';

  let { picture, entry, onclose }: { picture: Id; entry?: string; onclose: () => void } = $props();

  const table = useTable();
</script>

<Confirm
  title="Take this picture out?"
  action="Take it out"
  onconfirm={() => table.send({ type: 'entry.removePicture', picture, entry })}
  {onclose}
>
  It leaves every screen, replay and export, and undo does not bring it back.
</Confirm>
