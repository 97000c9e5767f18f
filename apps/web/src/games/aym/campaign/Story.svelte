<!-- @component Play around the fights: skill checks, abilities and items at large, and awards. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Gift from '@lucide/svelte/icons/gift';
  import Target from '@lucide/svelte/icons/target';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { controls } from '@roundkeeper/rules';
  import {
    budgetOf,
    figure,
    moverOf,
    POINTS_PER_DIE,
    pointsSpent,
    type Aym,
    type Mover,
  } from '@roundkeeper/rules/games/aym';
  import { underWay } from '@roundkeeper/rules/encounter';
  import type { Component } from 'svelte';
  import { useArena } from '../../../fight/context.svelte.ts';
  import { useTable } from '../../../table/context.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import Checks from './Checks.svelte';

  type Loader = () => Promise<{ default: Component<{ played: Mover[]; onclose: () => void }> }>;

  const DIALOGS: Record<'check' | 'powers' | 'target' | 'award', Loader> = {
    check: () => import('./CheckDialog.svelte'),
    powers: () => import('./PowersDialog.svelte'),
    target: () => import('./TargetDialog.svelte'),
    award: () => import('./AwardDialog.svelte'),
  };

  const table = useTable<Aym>();
  const arena = useArena();
  let open = $state<keyof typeof DIALOGS>();
  const onclose = () => (open = undefined);

  const everybody = $derived(Object.values(table.view.characters));
  const played = $derived(
    everybody.filter((each) => controls(table.viewer, each)).flatMap((each) => moverOf(each) ?? []),
  );
  const withPoints = $derived(
    played
      .filter(({ owner, awarded }) => awarded && owner === table.viewer.seat)
      .map((each) => ({
        ...each,
        left: budgetOf(table.view.rules, each) - pointsSpent(each.sheet),
      }))
      .filter(({ left }) => left >= POINTS_PER_DIE),
  );
</script>

<section class="stack" aria-label="The story" style:--gap="var(--space-2)">
  <Checks oncheck={played.length > 0 ? () => (open = 'check') : undefined} />

  {#each withPoints as { id, name, left } (id)}
    <div class="notice good row spread">
      <p><b>{name}</b> has {figure(left)} points to spend.</p>
      <button
        type="button"
        class="btn small"
        onclick={() => (arena.dialog = { name: 'builder', id })}
      >
        Spend them
      </button>
    </div>
  {/each}

  <div class="row">
    {#if played.length > 0}
      <button type="button" class="btn small" onclick={() => (open = 'check')}>
        <Dices /> Skill check
      </button>
      {#if !underWay(table.view)}
        <button type="button" class="btn small" onclick={() => (open = 'powers')}>
          <WandSparkles /> Ability or item
        </button>
      {/if}
    {/if}
    {#if table.mayRule && everybody.length > 0}
      <button type="button" class="btn small" onclick={() => (open = 'target')}>
        <Target /> Call for a check
      </button>
      <button type="button" class="btn small" onclick={() => (open = 'award')}>
        <Gift /> Award points
      </button>
    {/if}
  </div>
</section>

{#each open ? [DIALOGS[open]] : [] as load (load)}
  <Lazy quiet {load}>
    {#snippet children(Dialog)}<Dialog {played} {onclose} />{/snippet}
  </Lazy>
{/each}
