<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import type { OpenDocument } from '../table/open-document.svelte.ts';
  import { Edit } from '../ui/edit.svelte.ts';
  import { toast } from '../ui/toast.svelte.ts';

  const NOT_SAVED = 'Your latest notes are not saved yet. This browser keeps them.';

  let { stored }: { stored: OpenDocument } = $props();

  const table = useTable();
  const notes = () => stored.text ?? '';
  // Merged by the line, so two GMs never clash: a line that both have changed is kept twice.
  const edit = new Edit(table, 'notes', () => notes().split('\n'));

  async function write(lines: string[], begun: string[]): Promise<boolean> {
    const command = { type: 'notes.write', text: lines.join('\n'), base: begun.join('\n') };
    const answer = await table.sender?.post(command);
    await stored.refresh();
    if (answer?.ok !== false) return answer !== undefined;

    // The connection closes under an open box as its writer goes Back, or stops being a GM.
    if (answer.code === 'unavailable') toast(NOT_SAVED, 'warn');
    else if (answer.code !== 'stale') toast(answer.message, 'bad');
    return false;
  }

  /** It goes again for what was typed meanwhile, or if another GM's save got there first. */
  export async function save() {
    const before = notes();
    if (!edit.changed || edit.saving) return;
    if ((await edit.save(write)) || notes() !== before) await save();
  }

  // What a reload interrupted.
  void save();
</script>

<textarea
  aria-label="Notes"
  rows="16"
  maxlength={LIMITS.document}
  placeholder="Who is lying, what is behind the door, names for the next innkeeper…"
  bind:value={() => edit.value.join('\n'), (text) => (edit.value = text.split('\n'))}
  onblur={save}></textarea>
<small class="muted">
  Only GMs see these. They are saved when you leave the box, and undo leaves them alone.
</small>
