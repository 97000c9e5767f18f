<script lang="ts">
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import Fight from '../../fight/Fight.svelte';
  import { useTable } from '../../table/context.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import LazyTournament from './club/LazyTournament.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import Score from './lobby/Score.svelte';
  import { screens } from './screens.ts';

  const table = useTable<Aym>();
  const { fight, tournament } = $derived(table.view);
  /** Above the stage, the bracket would push a match's last blow off the screen as it lands. */
  const showsResult = $derived(Boolean(fight?.outcome));
</script>

<div class="arcade">
  <Score />
  <LazyTournament brief={showsResult} />
  <Lobby />
  <Fight {screens} />
  {#if tournament && showsResult}
    <Lazy quiet load={() => import('./club/Progress.svelte')}>
      {#snippet children(Progress)}
        <section class="card stack" aria-labelledby="matches">
          <h2 id="matches">The matches</h2>
          <Progress bracket={tournament} />
        </section>
      {/snippet}
    </Lazy>
  {/if}
</div>

<style>
  section {
    --gap: var(--space-2);

    flex: none;
    padding: var(--space-2) var(--space-3);
  }
</style>
