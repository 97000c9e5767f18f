<!-- @component The whole fight on one screen, with every ruling in reach. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import type { Id } from '@roundkeeper/protocol';
  import { underWay } from '@roundkeeper/rules/encounter';
  import { SvelteSet } from 'svelte/reactivity';
  import Empty from '../../ui/Empty.svelte';
  import { useArena } from '../context.svelte.ts';
  import { dueFromHiding, lineUp, sidesOf } from '../order.ts';
  import Result from '../stage/Result.svelte';
  import Ribbon from '../stage/Ribbon.svelte';
  import Waiting from '../stage/Waiting.svelte';
  import Pace from './Pace.svelte';
  import Row from './Row.svelte';
  import Selection from './Selection.svelte';

  const MOST_IN_ONE_COLUMN = 7;
  const MOST_IN_TWO_COLUMNS = 16;

  const arena = useArena();
  const ticked = new SvelteSet<Id>();

  const sides = $derived(sidesOf(arena.everybody, null));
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
    <Ribbon />
    {#if arena.fight || arena.result}
      <div class="row spread">
        <Result />
        <div><Waiting /></div>
      </div>
    {/if}
    {#each due as { id, name } (id)}
      <div class="notice secret row spread">
        <p><b>{name}</b> is hidden, and would act now.</p>
        <button type="button" class="btn small" onclick={() => (arena.aim.ambusher = id)}>
          Strike from hiding
        </button>
      </div>
    {/each}

    <Selection {ticked} {sides}><Pace /></Selection>
    <ul aria-label="Combatants" class={{ many: rows.length > MOST_IN_ONE_COLUMN, crowded: rows.length > MOST_IN_TWO_COLUMNS }}>
      {#each rows as combatant (combatant.id)}
        <Row {combatant} {ticked} isNear={combatant.side === sides[0]?.name} />
      {/each}
    </ul>
  {/if}
</section>

<style>
  .dashboard {
    --gap: var(--space-2);

    container: dashboard / inline-size;
    flex: none;
  }

  .notice.row {
    padding-block: var(--space-1);
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .many {
    columns: 25rem;
    column-gap: var(--space-2);
  }

  .crowded {
    columns: 19rem;
  }
</style>
