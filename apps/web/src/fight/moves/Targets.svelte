<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { shortcut } from '../../ui/shortcuts.svelte.ts';
  import { useArena } from '../context.svelte.ts';
  import type { Move } from '../screens.ts';
  import Face from '../stage/Face.svelte';
  import Choice from './Choice.svelte';
  import { numberKeys } from './number-keys.ts';

  let { move }: { move: Move } = $props();

  const arena = useArena();
  const { aim } = arena;
  const targets = $derived(move.targets?.flatMap((id) => arena.combatant(id) ?? []) ?? []);
  const most = $derived(Math.min(move.most ?? 1, targets.length));

  shortcut({ key: 'Escape', label: 'Back to the moves', run: () => aim.cancel() });
  numberKeys(() =>
    targets.map(({ id, name }) => ({ label: `Aim at ${name}`, run: () => aim.pick(id) })),
  );
</script>

<div class="head row nowrap">
  <button
    type="button"
    class="btn ghost icon small"
    aria-label="Back to the moves"
    onclick={() => aim.cancel()}
  >
    <ArrowLeft />
  </button>
  <h2 class="grow">{move.label}: {most > 1 ? `pick up to ${most}` : 'pick a target'}</h2>
  {#if aim.picked.length > 0}
    <button type="button" class="btn primary small" onclick={() => aim.make(move, aim.picked)}>
      Go with {aim.picked.length}
    </button>
  {/if}
</div>

{#if move.help}<small class="muted">{move.help}</small>{/if}

<div class="choices" role="group" aria-label="Targets">
  {#each targets as combatant (combatant.id)}
    <Choice
      label={combatant.name}
      notes={[move.oddsOn?.(combatant.id)]}
      aria-pressed={most > 1 ? aim.picked.includes(combatant.id) : undefined}
      onclick={() => aim.pick(combatant.id)}
    >
      <Face {combatant} size={30} />
    </Choice>
  {:else}
    <p class="muted">There is nobody to aim this at.</p>
  {/each}
</div>

<style>
  /* It stays in view over a long list, since it changes when a second target is wanted. */
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
    box-shadow: 0 -1rem 0 var(--surface);
  }

  h2 {
    font-size: var(--text-md);
  }

  small {
    font-size: var(--text-xs);
  }
</style>
