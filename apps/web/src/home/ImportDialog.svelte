<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { server } from '../app/server.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import KeyField from './KeyField.svelte';
  import { openTable } from './open-table.ts';

  let { needsKey, onclose }: { needsKey: boolean; onclose: () => void } = $props();

  const task = new Task();
  let files = $state<FileList>();
  let key = $state('');

  async function open() {
    const file = files?.[0];
    if (!file) return;
    if (file.size > LIMITS.importBytes) {
      throw new Error(`An import may be at most ${LIMITS.importBytes / 1e6} MB.`);
    }
    openTable(await server.import(file, key));
  }
</script>

<Dialog title="Import a session" {onclose}>
  <form class="stack" onsubmit={task.submit(open)}>
    <Field
      label="Exported file"
      help="A full export, made by the GM or the host. It opens as a new session, with new invites."
    >
      <input type="file" accept=".json,application/json" required bind:files />
    </Field>
    {#if needsKey}<KeyField bind:value={key} />{/if}
    <Problem text={task.problem} />
    <button class="btn primary" disabled={task.busy}>{task.busy ? 'Importing…' : 'Import'}</button>
  </form>
</Dialog>
