<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import DraftField from '../ui/DraftField.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
</script>

<Dialog title="GM notes" wide {onclose}>
  <DraftField
    label="Notes"
    rows={16}
    maxlength={LIMITS.document}
    placeholder="Who is lying, what is behind the door, names for the next innkeeper…"
    value={table.settings.notes ?? ''}
    oncommit={(text) => table.send({ type: 'notes.write', text })}
  />
  <small class="muted">
    Only GMs see these. They are saved when you leave the box, and undo leaves them alone.
  </small>
</Dialog>
