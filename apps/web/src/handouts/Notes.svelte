<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import DraftField from '../ui/DraftField.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { saveNotes } from './merge-notes.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const notes = () => table.settings.notes ?? '';
  /** The notes as they stood when the present edit began. */
  let base: string | undefined;

  /** The last of my saves that has yet to be answered. The next edit builds on it, and waits. */
  let unanswered: { mine: string; saved: Promise<boolean> } | undefined;

  async function save(mine: string) {
    const began = base ?? notes();
    base = undefined;

    const saving = { mine, saved: send(began, mine, unanswered?.saved) };
    unanswered = saving;
    const saved = await saving.saved;
    if (unanswered === saving) unanswered = undefined;
    if (!saved) base = began;
    return saved;
  }

  async function send(began: string, mine: string, earlier?: Promise<boolean>): Promise<boolean> {
    const { sender } = table;
    if (!sender) return false;
    await earlier;

    const write = (text: string, base: string) => {
      const command = { type: 'notes.write', text, base };
      return sender.post(command);
    };
    const { answer, text } = await saveNotes({ read: notes, write }, began, mine);
    if (!answer.ok) toast(answer.message, 'bad');
    else if (text !== mine) toast('Another GM wrote in the notes too. Their lines follow yours.');
    return answer.ok;
  }
</script>

<Dialog title="GM notes" wide {onclose}>
  <div class="stack" oninput={() => (base ??= unanswered?.mine ?? notes())}>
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
