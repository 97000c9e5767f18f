<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { saveFile } from '../ui/files.ts';
  import { toast } from '../ui/toast.svelte.ts';
  import { blobOf, downloadExport, downloadTranscript, revealSeeds } from './download.ts';
  import { Job, type JobControl } from './job.svelte.ts';
  import JobStatus from './JobStatus.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const job = new Job();
  const secrets = $derived(
    table.settings.hasGm ? 'and the GM’s secrets too' : 'but not the others’ private pages',
  );

  async function record(control: JobControl) {
    // The record is worth having even from a server whose disk is too full to store a reveal.
    await revealSeeds(table).catch(() => toast('The latest rolls cannot be checked in this file.'));
    return blobOf(downloadExport(table.api, control));
  }

  function transcript(control: JobControl) {
    return blobOf(downloadTranscript(table.api, control));
  }

  async function save(extension: string, type: string, download: typeof record) {
    const file = await job.run('Starting the download…', download);
    if (!file) return;

    saveFile(`${table.settings.name}.${extension}`, file, type);
    toast('The file is ready, in your browser’s downloads.', 'good');
  }
</script>

<Dialog title="Export" busy={job.busy} {onclose}>
  <button
    type="button"
    class="card"
    aria-disabled={job.busy}
    onclick={() => save('roundkeeper.json', 'application/json', record)}
  >
    <Archive />
    {#if table.holdsKeys}
      <b>Save the whole session</b>
      <small class="muted">
        Every move and picture, {secrets}. Import it on the home page of any Roundkeeper to play on
        under new links.
      </small>
    {:else}
      <b>Save what you have seen</b>
      <small class="muted">
        Your view, feed and pictures, with all that it takes to check the dice later. Only the
        host’s file can be imported.
      </small>
    {/if}
  </button>

  <button
    type="button"
    class="card"
    aria-disabled={job.busy}
    onclick={() => save('md', 'text/markdown', transcript)}
  >
    <ScrollText />
    <b>Save the feed as Markdown</b>
    <small class="muted">
      For reading, or for a wiki. It has all that you can see, whispers and secret rolls included.
    </small>
  </button>

  <JobStatus {job} />
  <small class="muted">Neither file holds a link or a key to this table.</small>
</Dialog>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
  }

  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: not-allowed;
  }

  button > :global(svg) {
    grid-row: span 2;
    width: 2rem;
    height: 2rem;
    color: var(--accent);
  }
</style>
