<!-- @component Holds the connection, and shows the table for as long as it may be seen. -->
<script lang="ts">
  import type { SessionInfo } from '@roundkeeper/protocol';
  import { onDestroy, untrack } from 'svelte';
  import ErrorPage from '../app/ErrorPage.svelte';
  import LoadingPage from '../app/LoadingPage.svelte';
  import { signOut } from '../app/recovery.ts';
  import { reloadIfOutdated } from '../app/upgrade.ts';
  import { explain } from '../join/failures.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { messageOf } from '../ui/toast.svelte.ts';
  import { connect } from './connect.ts';
  import TablePage from './TablePage.svelte';
  import TableScope from './TableScope.svelte';
  import { onWake } from './wake.ts';

  interface Props {
    info: SessionInfo;
    token: string;
    overlay: boolean;
    /** This seat was a GM's and is a player's now. Nothing that it sent is still unanswered. */
    ondemoted: () => void;
  }

  let { info, token, overlay, ondemoted }: Props = $props();

  const { connection, table: coming } = untrack(() => connect(info, token));
  const ending = $derived($connection.status === 'closed' ? $connection.problem : null);

  $effect(() => {
    if (ending?.code === 'unauthorized') untrack(() => signOut({ session: info.id, token }));
  });

  let wasGm = false;
  $effect(() => {
    const { view, seat, pending } = $connection;
    const gm = view?.table.seats[seat ?? '']?.gm;
    if (gm) wasGm = true;
    else if (gm === false && wasGm && pending === 0) untrack(ondemoted);
  });

  const isLive = $derived($connection.status === 'live');
  $effect(() => {
    if (isLive) void reloadIfOutdated();
  });

  $effect(() => onWake(() => connection.reconnect()));
  onDestroy(() => connection.close());
</script>

{#if ending}
  <ErrorPage {...explain(ending)} />
{:else}
  {#await coming}
    <LoadingPage text={$connection.problem?.message ?? 'Taking your place…'} />
  {:then table}
    <TableScope {table}>
      {#if overlay}
        <Lazy quiet load={() => import('../overlay/Overlay.svelte')}>
          {#snippet children(Overlay)}<Overlay />{/snippet}
        </Lazy>
      {:else}
        <TablePage />
      {/if}
    </TableScope>
  {:catch error}
    <ErrorPage title="The game did not load" text={messageOf(error)}>
      <button type="button" class="btn primary" onclick={() => location.reload()}>Try again</button>
    </ErrorPage>
  {/await}
{/if}
