<!-- @component Every table on the server, a page at a time, and the room that they take. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { HOSTED_SESSIONS_PAGE as PAGE, type HostedSessions } from '@roundkeeper/protocol';
  import Empty from '../ui/Empty.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { hostApi } from './host-api.ts';
  import HostedTable from './HostedTable.svelte';
  import type { Reach } from './reach.svelte.ts';
  import Storage from './Storage.svelte';

  let { reach }: { reach: Reach } = $props();

  const task = new Task();
  let listed = $state.raw<HostedSessions & { offset: number }>();

  async function list(offset: number): Promise<void> {
    const page = await hostApi.sessions(offset);
    const isPastTheEnd = offset > 0 && page.sessions.length === 0;
    if (isPastTheEnd) return list(offset - PAGE);
    listed = { ...page, offset };
  }

  const show = (offset: number) => task.run(() => list(offset));
  void show(0);
</script>

<section class="stack" aria-labelledby="tables">
  <h2 id="tables" class="eyebrow">Tables</h2>
  <Problem text={task.problem} />
  {#if !listed}
    {#if task.busy}<Loading />{/if}
  {:else if listed.total === 0}
    <div class="card">
      <Empty icon={Dices} title="No tables yet" text="Each game hosted here will be listed." />
    </div>
  {:else}
    {const { sessions, offset, total } = $derived(listed)}
    <ul class="stack">
      {#each sessions as session (session.id)}
        <HostedTable {session} {reach} ondelete={() => list(offset)} />
      {/each}
    </ul>
    {#if total > PAGE}
      <nav class="row spread" aria-label="Pages of tables">
        <button
          type="button"
          class="btn"
          disabled={offset === 0}
          onclick={() => show(offset - PAGE)}
        >
          Newer
        </button>
        <small class="muted numeric">{offset + 1}–{offset + sessions.length} of {total}</small>
        <button
          type="button"
          class="btn"
          disabled={offset + PAGE >= total}
          onclick={() => show(offset + PAGE)}
        >
          Older
        </button>
      </nav>
    {/if}
  {/if}
</section>

{#if listed}<Storage {...listed.storage} isEmpty={listed.total === 0} />{/if}
