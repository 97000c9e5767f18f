<script lang="ts">
  import { useTable } from '../table/context.ts';
  import Confirm from '../ui/Confirm.svelte';

  interface Props {
    entry: string;
    /** The words belong to a move in the game. */
    prose?: boolean;
    onclose: () => void;
  }

  let { entry, prose = false, onclose }: Props = $props();

  const table = useTable();
</script>

<Confirm
  title="Take this out?"
  action="Take it out"
  onconfirm={() => table.send({ type: 'entry.remove', entry })}
  {onclose}
>
  It leaves every feed, replay and export, and undo does not bring it back.
  {#if prose}Only the words go: whatever happened in the game stands.{/if}
</Confirm>
