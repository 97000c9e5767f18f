<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { DiceReport } from '@roundkeeper/rules/record';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { messageOf } from '../ui/toast.svelte.ts';
  import { checkTable } from './check.ts';
  import Verdict from './Verdict.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  let checking = $state.raw<Promise<DiceReport>>();
</script>

<Dialog title="Check the dice" {onclose}>
  <div class="stack" aria-live="polite">
    {#if checking}
      {#await checking}
        <Loading text="Rolling everything again…" />
      {:then report}
        <Verdict {report} seated={table.me !== undefined} />
      {:catch error}
        <Problem text={messageOf(error)} />
      {/await}
    {:else}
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
  <small class="muted">
    A check shows that no roll was changed or dropped. It cannot show that whoever runs the server
    did not peek at the seed.
  </small>

  {#snippet footer()}
    <button type="button" class="btn primary" onclick={() => (checking = checkTable(table))}>
      <ShieldCheck />{checking ? 'Check again' : 'Check now'}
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
