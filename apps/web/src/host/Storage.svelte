<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { DAMAGED_HEADER } from '@roundkeeper/protocol';
  import { blobOf, downloadFile } from '../record/download.ts';
  import { Job, type JobControl } from '../record/job.svelte.ts';
  import JobStatus from '../record/JobStatus.svelte';
  import Bar from '../ui/Bar.svelte';
  import { saveFile } from '../ui/files.ts';
  import { hostApi } from './host-api.ts';

  let { bytes, capBytes, isEmpty }: { bytes: number; capBytes: number; isEmpty: boolean } =
    $props();

  const NEARLY_FULL = 0.9;
  const job = new Job();
  let damaged = $state(0);

  /** In the megabytes of the setting. */
  function megabytes(count: number): string {
    return `${(count / 2 ** 20).toLocaleString(undefined, { maximumFractionDigits: 1 })} MB`;
  }

  async function backUp(control: JobControl) {
    const response = await hostApi.backup(control.signal);
    const file = await blobOf(downloadFile(response, 'Downloading the backup…', control));
    const today = new Date().toISOString().slice(0, 10);
    saveFile(`roundkeeper-${today}.db`, file, 'application/vnd.sqlite3');
    damaged = Number(response.headers.get(DAMAGED_HEADER));
  }
</script>

<section class="card stack" aria-labelledby="storage">
  <h2 id="storage" class="eyebrow">Storage</h2>
  <Bar
    label="Used"
    value={bytes}
    max={capBytes}
    tone={bytes > NEARLY_FULL * capBytes ? 'bad' : 'good'}
    text="{megabytes(bytes)} of {megabytes(capBytes)}"
  />
  <small class="muted">
    A backup is one file with every table and its secrets, so keep it to yourself. To put it back:
    <code>roundkeeper restore FILE</code>
  </small>
  <JobStatus {job} />
  {#if damaged > 0}
    <p class="notice warn" role="alert">
      The backup holds all that could be read, but {damaged}
      {damaged === 1 ? 'table is' : 'tables are'} damaged. <code>roundkeeper backup</code> says where.
    </p>
  {/if}
  <div class="row">
    <button
      type="button"
      class="btn"
      disabled={isEmpty}
      aria-disabled={job.busy}
      onclick={() => job.run('Making the backup…', backUp)}
    >
      <Download />Download a backup
    </button>
  </div>
</section>

<style>
  code {
    white-space: nowrap;
  }
</style>
