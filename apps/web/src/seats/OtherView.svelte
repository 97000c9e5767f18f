<!-- @component The game, the feed and the journal as the server shows them to another seat, or to a spectator. -->
<script lang="ts">
  import Feed from '../feed/Feed.svelte';
  import { useTable } from '../table/context.ts';
  import GameArea from '../table/GameArea.svelte';
  import { Table } from '../table/table.svelte.ts';
  import TableScope from '../table/TableScope.svelte';
  import Loading from '../ui/Loading.svelte';
  import { attempt } from '../ui/toast.svelte.ts';
  import OtherJournal from './OtherJournal.svelte';

  let { as }: { as: string } = $props();

  const table = useTable();
  const { screens, api } = table;
  let theirs = $state.raw<Table>();
  let asked: unknown;

  async function refresh(cause: unknown) {
    asked = cause;
    const seat = as === 'spectator' ? null : as;
    const [{ view }, { entries }] = await Promise.all([api.view({ as }), api.feed({ as })]);
    if (asked !== cause) return;

    const moment = { view, seat, feed: entries, online: table.online };
    theirs ??= new Table({ screens, api }, moment);
    theirs.show(moment);
  }

  $effect(() => {
    const cause = [table.session, table.feed];
    void attempt(() => refresh(cause));
  });
</script>

{#if theirs}
  <TableScope table={theirs}>
    <div class="screen">
      <div class="game stack"><GameArea /></div>
      <div class="feed"><Feed /></div>
    </div>
    <OtherJournal />
  </TableScope>
{:else}
  <Loading />
{/if}

<style>
  .screen {
    display: flex;
    flex-wrap: wrap;
    overflow: clip;
    border: 1px dashed var(--secret);
    border-radius: var(--radius);
  }

  .game {
    position: relative;
    flex: 3 1 24rem;
    height: 32rem;
    padding: var(--space-3);
    overflow-y: auto;
    background: var(--bg);
    container-type: inline-size;
  }

  .game > :global(*) {
    flex-shrink: 0;
  }

  .feed {
    display: flex;
    flex: 1 1 15rem;
    flex-direction: column;
    min-height: 20rem;
  }
</style>
