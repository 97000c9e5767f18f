<script lang="ts">
  import { creationKey } from '../host/host-key.ts';
  import { Job } from '../record/job.svelte.ts';
  import JobStatus from '../record/JobStatus.svelte';
  import { uploadExport } from '../record/upload.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import KeyField from './KeyField.svelte';
  import { openTable } from './open-table.ts';

  let { needsKey, onclose }: { needsKey: boolean; onclose: () => void } = $props();

  const job = new Job();
  let files = $state<FileList>();
  let key = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const file = files?.[0];
    if (!file) return;

    const created = await job.run('Sending the file…', (control) =>
      uploadExport(file, creationKey(key), control),
    );
    if (created) openTable(created);
  }
</script>

<Dialog title="Import a session" busy={job.busy} {onclose}>
  <form class="stack" {onsubmit}>
    <Field
      label="Exported file"
      help="A full export, made by the GM or the host. It opens as a new session, with new invites."
    >
      <input type="file" accept=".json,application/json" required disabled={job.busy} bind:files />
    </Field>
    {#if needsKey}<KeyField bind:value={key} />{/if}
    <JobStatus {job} />
    <button class="btn primary" aria-disabled={job.busy}>Import</button>
  </form>
</Dialog>
