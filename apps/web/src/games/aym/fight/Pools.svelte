<!-- @component The pools of the last result, with the counting faces lit and each total beside them. -->
<script lang="ts">
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { figure, totalsIn, type Aym } from '@roundkeeper/rules/games/aym';
  import Rolls from '../../../dice/Rolls.svelte';
  import { useArena } from '../../../fight/context.svelte.ts';
  import { useTable } from '../../../table/context.ts';
  import { counts } from './counting.ts';

  const MOST_POOLS = 4;
  const MOST_DICE_IN_LINE = 8;

  let { entry }: { entry: FeedEntry } = $props();

  const arena = useArena();
  const table = useTable<Aym>();
  const pools = $derived(totalsIn(entry));
  const guards = $derived(pools.filter(({ roll }) => roll.by !== entry.by));

  // Several targets roll pools of the same name, so each says whose it is.
  const shown = $derived(
    pools.slice(0, MOST_POOLS).map(({ roll, total, sum }) => {
      const isAlike = guards.length > 1 && roll.by !== entry.by;
      const name = isAlike ? table.view.characters[roll.by ?? '']?.name : undefined;
      const label = `${roll.label}${sum ? ` ${sum}` : ''}${name ? `: ${name}` : ''}`;
      return { roll, total, label };
    }),
  );
</script>

<div class="pools">
  {#each shown as { roll, total, label }, index (index)}
    <div
      class={[
        'pool',
        { guard: roll.by !== entry.by, crowded: roll.faces.length > MOST_DICE_IN_LINE },
      ]}
    >
      <b class="score heading numeric">{figure(total)}</b>
      <Rolls
        rolls={[{ ...roll, label }]}
        lit={(face) => counts(face, roll)}
        animate={arena.isResultNew}
      />
    </div>
  {/each}
  {#if pools.length > MOST_POOLS}
    <small class="muted">and {pools.length - MOST_POOLS} more, in the feed</small>
  {/if}
</div>

<style>
  .pools {
    display: flex;
    flex-wrap: wrap;
    align-items: stretch;
    gap: var(--space-1);
    text-align: start;
  }

  .pool {
    --tone: var(--accent);

    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 0 var(--space-2);
    max-width: 100%;
    padding: var(--space-1) var(--space-2);
    border-inline-start: 3px solid var(--tone);
    background: var(--raised);
  }

  .crowded {
    flex-wrap: wrap;
  }

  .guard {
    --tone: var(--muted);
  }

  .score {
    flex: none;
    min-width: 1.3em;
    color: var(--tone);
    font-size: var(--text-xl);
    text-align: center;
  }
</style>
