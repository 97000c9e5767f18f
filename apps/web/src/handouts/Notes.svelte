<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import DraftField from '../ui/DraftField.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { mergeNotes } from './merge-notes.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const notes = () => table.settings.notes ?? '';
  /** The notes as they stood when the present edit began. */
  let base: string | undefined;

  async function save(mine: string) {
    const text = mergeNotes(base ?? notes(), mine, notes());
    const began = base;
    base = undefined;

    const saved = await table.send({ type: 'notes.write', text });
    if (!saved) base = began;
    else if (text !== mine) toast('Another GM wrote in the notes too. Their lines follow yours.');
    return saved;
  }
</script>

<Dialog title="GM notes" wide {onclose}>
  <div class="stack" oninput={() => (base ??= notes())}>
    <DraftField
      label="Notes"
      rows={16}
      maxlength={LIMITS.document}
      placeholder="Who is lying, what is behind the door, names for the next innkeeper…"
      value={notes()}
      oncommit={save}
    />
  </div>
  <small class="muted">
    Only GMs see these. They are saved when you leave the box, and undo leaves them alone.
  </small>
</Dialog>
