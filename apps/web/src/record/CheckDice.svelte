<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { DiceReport } from '@roundkeeper/rules/record';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { checkTable } from './check.ts';
  import { Job } from './job.svelte.ts';
  import JobStatus from './JobStatus.svelte';
  import Verdict from './Verdict.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const job = new Job();
  let report = $state.raw<DiceReport>();

  async function check() {
    const found = await job.run('Starting the check…', (control) => {
      report = undefined;
      return checkTable(table, control);
    });
    if (found) report = found;
  }
</script>

<Dialog title="Check the dice" busy={job.busy} {onclose}>
  <div class="stack" aria-live="polite">
    {#if report}
      <Verdict {report} seated={table.me !== undefined} />
    {:else if !job.busy}
      <ol>
        <li>
          <b>The server commits.</b> It picks a secret seed and shows everybody its fingerprint, which
          this browser writes down.
        </li>
        <li>
          <b>The players shuffle.</b> Each seat’s browser mixes in a random salt, so the server cannot
          have picked a seed that it likes.
        </li>
        <li>
          <b>You check.</b>
          {table.me
            ? 'The seed is revealed and replaced, and this browser rolls every die again from it.'
            : 'This browser rolls every die again from the seeds that players have revealed.'}
        </li>
      </ol>
    {/if}
  </div>
  <JobStatus {job} />
  <small class="muted">
    A check shows that no roll was changed or dropped. It cannot show that whoever runs the server
    did not peek at the seed.
  </small>

  {#snippet footer()}
    <button type="button" class="btn primary" aria-disabled={job.busy} onclick={check}>
      <ShieldCheck />{report ? 'Check again' : 'Check now'}
    </button>
  {/snippet}
</Dialog>

<style>
  ol {
    display: grid;
    gap: var(--space-3);
    padding-left: 1.5rem;
    list-style: decimal;
  }

  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
</style>
