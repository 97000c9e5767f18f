<!-- @component Each side's chance to win from here, if bots played on with what everybody can see. -->
<script lang="ts">
  import { positionIn } from '@roundkeeper/rules/encounter';
  import { untrack } from 'svelte';
  import { useArena } from '../context.svelte.ts';
  import { sidesOf } from '../order.ts';
  import { playOut, type Winners } from './winners.ts';

  /** The first two are those of the stage's wings. */
  const TONES = ['info', 'bad', 'good', 'warn', 'secret'];

  const arena = useArena();
  const { table } = arena;
  const position = $derived(positionIn(arena.view, table.settings.hasGm));
  // A position in the middle of a question lacks the blow that waits for the answer.
  const asked = $derived(arena.view.prompts.length > 0 ? undefined : JSON.stringify(position));

  let visibility = $state(document.visibilityState);
  let winners = $state.raw<Winners>([]);

  $effect(() => {
    const from = asked && visibility !== 'hidden' ? untrack(() => position) : undefined;
    return from && playOut(table.screens.game.id, from, (found) => (winners = found));
  });

  const shares = $derived(
    sidesOf(
      arena.everybody.filter(({ id }) => position?.characters[id]),
      table.viewer.seat,
    ).map(({ name }, place) => ({
      name,
      tone: `var(--${TONES[place % TONES.length]})`,
      share: winners.filter((winner) => winner === name).length / (winners.length || 1),
    })),
  );

  /** A few hundred fights cannot show that anything is certain. */
  function percent(share: number): string {
    if (winners.length === 0) return '…';
    if (share < 0.01) return '<1%';
    return share > 0.99 ? '>99%' : `${Math.round(share * 100)}%`;
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#if position}
  <section aria-label="Chance to win" title="If bots played on from here, by what everybody sees">
    <p class="row nowrap">
      <span class="eyebrow">Chance to win</span>
      {#each shares as { name, tone, share } (name)}
        <span class="side" style:color={tone}>
          <bdi class="truncate">{name}</bdi> <b class="numeric">{percent(share)}</b>
        </span>
      {/each}
    </p>
    <div class="track">
      {#each shares as { name, tone, share } (name)}
        <span style:width="{share * 100}%" style:background={tone}></span>
      {/each}
    </div>
  </section>
{/if}

<style>
  p {
    overflow: hidden;
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  .eyebrow {
    margin-inline-end: auto;
  }

  .side {
    display: flex;
    gap: var(--space-1);
    min-width: 0;
  }

  .track {
    display: flex;
    height: 0.35rem;
    overflow: hidden;
    border-radius: var(--radius-full);
    background: var(--line);

    span {
      transition: width var(--slow);
    }
  }
</style>
