<!-- @component A combatant on the stage. It opens its sheet, or takes a move that is being aimed. -->
<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import Bar from '../../ui/Bar.svelte';
  import { useArena } from '../context.svelte.ts';
  import type { Facing } from '../order.ts';
  import Face from './Face.svelte';
  import Health from './Health.svelte';
  import Impact from './Impact.svelte';
  import Marks from './Marks.svelte';
  import Name from './Name.svelte';

  interface Props {
    combatant: Seen;
    size: Facing['size'];
    /** Where there is no room for a boss's large card, it gets one like the rest. */
    uniform?: boolean;
  }

  let { combatant, size, uniform = false }: Props = $props();

  const arena = useArena();
  const isActive = $derived(arena.fight?.active === combatant.id);
  const pools = $derived(arena.screens.pools?.(combatant) ?? []);
</script>

<article
  aria-label={combatant.name}
  aria-current={isActive}
  class={[
    combatant.boss && !uniform ? 'boss' : size,
    { picked: arena.aim.picked.includes(combatant.id) },
    { hidden: combatant.hidden, down: combatant.down, target: arena.aim.canTarget(combatant.id) },
  ]}
>
  <span class="face"><Face {combatant} size="100%" /></span>
  <div class="title">
    <Name {combatant} covers />
    {#if combatant.phase?.line && !combatant.down}
      <q>{combatant.phase.line}</q>
    {:else if combatant.sheet}
      <small class="muted truncate">{arena.screens.describe(combatant.sheet)}</small>
    {/if}
  </div>
  <div class="bars">
    <Health {combatant} />
    {#each pools as { label, value, max } (label)}
      <span class="pool"><Bar {label} {value} {max} tone="info" /></span>
    {/each}
  </div>
  <span class="marks"><Marks {combatant} /></span>
  <Impact id={combatant.id} />
</article>

<style>
  article {
    position: relative;
    display: grid;
    grid-template: 'face title' 1fr 'face bars' auto 'face marks' auto / 3.25rem minmax(0, 1fr);
    gap: 0 var(--space-2);
    padding: 6px var(--space-2);
    border: 1px solid color-mix(in srgb, var(--side) 25%, var(--line));
    border-radius: var(--radius);
    background: linear-gradient(color-mix(in srgb, var(--side) 11%, transparent), transparent 70%)
      var(--surface);
    box-shadow: var(--shadow);
  }

  .down {
    border-color: var(--line);
    background: var(--sunken);
  }
  .hidden {
    border: 1px dashed var(--secret);
  }
  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -1px;
  }
  .picked {
    outline-style: solid;
    background: var(--accent-soft);
  }
  [aria-current='true'] {
    box-shadow: var(--glow);
  }

  .face {
    display: grid;
    grid-area: face;
    align-self: center;
  }

  .title {
    display: grid;
    grid-area: title;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
  }

  .bars {
    display: grid;
    grid-area: bars;
    grid-auto-columns: minmax(0, 1fr);
    align-content: center;
    gap: 3px var(--space-3);
  }

  .pool {
    --height: 0.25rem;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    grid-area: marks;
    align-content: start;
    gap: 3px;

    &:has(:global(*)) {
      margin-top: var(--space-1);
    }
  }

  small {
    display: none;
    font-size: var(--text-xs);
  }

  q {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-sm);
    font-style: italic;
    line-height: 1.3;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  article:not(.boss) q {
    display: none;
  }

  /* A token, three to a phone's width: the bars keep their colours and lose their words. */
  @container card (width < 13rem) {
    article {
      --name-size: var(--text-xs);

      grid-template: 'title title' auto 'face bars' auto 'marks marks' 1fr / 2rem minmax(0, 1fr);
      column-gap: 5px;
      word-spacing: -1px;
      padding: 0 6px 6px;
    }

    .bars :global(.words .muted),
    .pool :global(.words),
    .marks :global(.unit) {
      display: none;
    }

    .marks :global(.chip) {
      padding-inline: 0.35rem;
      font-size: 0.6875rem;
    }
  }

  @container card (width >= 17rem) {
    .bars {
      grid-auto-flow: column;
    }

    .pool {
      --height: 0.5rem;
    }
  }

  article.boss {
    --name-size: var(--text-lg);

    grid-template: 'face title' 1fr 'face bars' auto 'face marks' auto / 5.5rem minmax(0, 1fr);
    column-gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-width: 2px;

    &:not(.down, .hidden) {
      border-color: var(--side);
    }
    .title :global(.name) {
      font-family: var(--font-heading);
    }
    .bars {
      --height: 0.875rem;

      grid-auto-flow: row;
    }
  }

  @container scene (width >= 44rem) {
    article.boss {
      grid-template: 'face' auto 'title' auto 'bars' auto 'marks' 1fr / minmax(0, 1fr);
      row-gap: var(--space-1);
      text-align: center;

      .face {
        width: min(80%, 11rem, 20dvh);
        margin: 0 auto;
      }
      .title {
        justify-items: center;
      }
      .marks {
        justify-content: center;
      }
    }

    :is(.tall, .wide, .boss) small {
      display: block;
    }

    .wide {
      --name-size: var(--text-md);

      grid-template-columns: var(--face) minmax(0, 1fr);
      column-gap: var(--space-3);
      padding: var(--space-2);
    }

    .tall {
      --name-size: var(--text-md);

      grid-template: 'face' auto 'title' auto 'bars' auto 'marks' 1fr / minmax(0, 1fr);
      padding: var(--space-3);
      text-align: center;

      .face {
        width: min(80%, 8.5rem, 16dvh);
        margin: 0 auto var(--space-2);
      }
      .title {
        justify-items: center;
      }
      small {
        max-width: 100%;
      }
      .marks {
        justify-content: center;
      }
    }
  }
</style>
