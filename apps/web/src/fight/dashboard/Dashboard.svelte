<!-- @component The whole fight on one screen, with every ruling in reach. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import type { Id } from '@roundkeeper/protocol';
  import { underWay } from '@roundkeeper/rules/encounter';
  import { SvelteSet } from 'svelte/reactivity';
  import Empty from '../../ui/Empty.svelte';
  import { useArena } from '../context.svelte.ts';
  import { dueFromHiding, faceOff, lineUp, sidesOf } from '../order.ts';
  import Ground from '../stage/Ground.svelte';
  import Result from '../stage/Result.svelte';
  import Turns from '../stage/Turns.svelte';
  import Pace from './Pace.svelte';
  import Row from './Row.svelte';
  import Selection from './Selection.svelte';

  const MOST_IN_TWO_COLUMNS = 16;

  const arena = useArena();
  const ticked = new SvelteSet<Id>();

  const sides = $derived(sidesOf(arena.everybody, arena.table.viewer.seat));
  const facing = $derived(faceOff(sides));
  const isList = $derived(facing.size === 'small' || arena.isCramped);
  const rows = $derived.by(() => {
    const line = underWay(arena.view) ? lineUp(arena.view) : [];
    return [...new Set([...line, ...sides.flatMap(({ members }) => members)])];
  });
  const due = $derived(dueFromHiding(arena.view).filter(({ id }) => id !== arena.aim.ambusher));
</script>

<section class="dashboard stack" aria-label="Dashboard">
  <h2 class="sr-only">Dashboard</h2>
  {#if !arena.table.viewer.gm}
    <p class="notice info">There is no GM, so whatever you do here is put to a vote.</p>
  {/if}

  {#if rows.length === 0}
    <Empty
      icon={Skull}
      title="Set the scene"
      text="Players appear here as they pick their characters. Add some foes, then start the fight."
    />
  {:else}
    <Turns />
    {#each due as { id, name } (id)}
      <div class="notice secret row spread">
        <p><b>{name}</b> is hidden, and would act now.</p>
        <button type="button" class="btn small" onclick={() => (arena.aim.ambusher = id)}>
          Strike from hiding
        </button>
      </div>
    {/each}

    <Selection {ticked} {sides}>
      <!-- A phone has the last result at the foot of its screen. -->
      {#if isList && !arena.isCramped}<Result />{/if}
      <Pace />
    </Selection>
    {#if isList}
      <ul class={{ crowded: rows.length > MOST_IN_TWO_COLUMNS }}>
        {#each rows as combatant (combatant.id)}
          <Row
            {combatant}
            {ticked}
            tone={combatant.side === facing.near[0]?.name ? 'var(--info)' : 'var(--bad)'}
          />
        {/each}
      </ul>
    {:else}
      <Ground {facing} listed>
        {#snippet member(combatant)}<Row {combatant} {ticked} roomy />{/snippet}
      </Ground>
    {/if}
  {/if}
</section>

<style>
  .dashboard {
    --gap: var(--space-2);
    --lines: 2;

    container: scene / inline-size;
    flex: 1 0 auto;
  }

  .notice.row {
    padding-block: var(--space-1);
  }

  /* A grid, because `columns` would lay every row out again whenever one changed. */
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--row, 25rem), 100%), 1fr));
    gap: 2px var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .crowded {
    --row: 19rem;
  }
</style>
