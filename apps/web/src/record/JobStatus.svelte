<!-- @component How far a job has come, with a way to cancel it, or else why it failed. -->
<script lang="ts">
  import Problem from '../ui/Problem.svelte';
  import type { Job } from './job.svelte.ts';

  let { job }: { job: Job } = $props();

  const MEGABYTES = new Intl.NumberFormat(undefined, {
    style: 'unit',
    unit: 'megabyte',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

  function reveal(panel: HTMLElement) {
    const starter = document.activeElement;
    panel.scrollIntoView({ block: 'nearest' });

    // Cancel goes with the panel, and would take the focus along.
    return () => {
      const isLost =
        document.activeElement === document.body || panel.contains(document.activeElement);
      if (isLost && starter instanceof HTMLElement) starter.focus();
    };
  }
</script>

<svelte:window onbeforeunload={(event) => job.busy && event.preventDefault()} />

<p class="sr-only" role="status">{job.progress?.text}</p>
{#if job.progress}
  {const { text, share, bytes } = $derived(job.progress)}
  <div class="row nowrap" {@attach reveal}>
    <div class="grow">
      <small aria-hidden="true">{text}</small>
      {#if share === undefined}
        <progress aria-label={text}></progress>
      {:else}
        <progress aria-label={text} max="100" value={Math.floor(100 * share)}></progress>
      {/if}
      <small class="figures muted numeric">
        <span>{share === undefined ? '' : `${Math.floor(100 * share)}%`}</span>
        <span>{bytes === undefined ? '' : MEGABYTES.format(bytes / 1e6)}</span>
      </small>
    </div>
    <button type="button" class="btn" onclick={() => job.cancel()}>Cancel</button>
  </div>
{/if}
<Problem text={job.problem} />

<style>
  progress {
    display: block;
    width: 100%;
    height: 1.25rem;
    accent-color: var(--accent);
  }

  .figures {
    display: flex;
    justify-content: space-between;
    min-height: 1lh;
  }
</style>
