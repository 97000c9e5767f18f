<!-- @component Play around the fights: skill checks, abilities and items at large, and awards. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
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
  import Rewards from '../../../campaign/Rewards.svelte';
  import ToSpend from '../../../campaign/ToSpend.svelte';
  import { useTable } from '../../../table/context.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import Checks from './Checks.svelte';

  type Loader = () => Promise<{ default: Component<{ played: Mover[]; onclose: () => void }> }>;

  const DIALOGS: Record<'check' | 'powers', Loader> = {
    check: () => import('./CheckDialog.svelte'),
    powers: () => import('./PowersDialog.svelte'),
  };
  const loadCall = () => import('./TargetDialog.svelte');
  const loadAward = () => import('./AwardDialog.svelte');

  const table = useTable<Aym>();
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
    <ToSpend {id} {name} what="{figure(left)} points" />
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
    <Rewards unit="point" rules {loadAward} {loadCall} />
  </div>
</section>

{#each open ? [DIALOGS[open]] : [] as load (load)}
  <Lazy quiet {load}>
    {#snippet children(Dialog)}<Dialog {played} {onclose} />{/snippet}
  </Lazy>
{/each}
