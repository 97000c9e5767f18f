<!-- @component The pools of the last result, with the counting faces lit and each score beside them. -->
<script lang="ts">
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { figure, scoreOf, type Aym } from '@roundkeeper/rules/aym';
  import Rolls from '../../../dice/Rolls.svelte';
  import { useArena } from '../../../fight/context.svelte.ts';
  import { useTable } from '../../../table/context.ts';
  import { counts } from './counting.ts';

  const MOST_POOLS = 4;
  const MOST_DICE_IN_LINE = 8;

  let { entry }: { entry: FeedEntry } = $props();

  const arena = useArena();
  const table = useTable<Aym>();
  const rolls = $derived(entry.rolls ?? []);

  // Several targets roll pools of the same name, so each says whose it is.
  const shown = $derived(
    rolls.slice(0, MOST_POOLS).map((roll) => {
      const isAlike = rolls.filter(({ by }) => by !== entry.by).length > 1 && roll.by !== entry.by;
      const name = isAlike ? table.view.characters[roll.by ?? '']?.name : undefined;
      return { roll, name };
    }),
  );
</script>

<div class="pools">
  {#each shown as { roll, name }, index (index)}
    <div
      class={[
        'pool',
        { guard: roll.by !== entry.by, crowded: roll.faces.length > MOST_DICE_IN_LINE },
      ]}
    >
      <b class="score heading numeric">{figure(scoreOf(roll))}</b>
      <Rolls
        rolls={[name ? { ...roll, label: `${roll.label}: ${name}` } : roll]}
        lit={(face) => counts(face, roll)}
        animate={arena.isResultNew}
      />
    </div>
  {/each}
  {#if rolls.length > MOST_POOLS}
    <small class="muted">and {rolls.length - MOST_POOLS} more, in the feed</small>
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
