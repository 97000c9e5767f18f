<!-- @component A combatant on the stage. It opens its sheet, or takes a move that is being aimed. -->
<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import Bar from '../../ui/Bar.svelte';
  import { useArena } from '../context.svelte.ts';
  import Face from './Face.svelte';
  import Health from './Health.svelte';
  import Impact from './Impact.svelte';
  import Marks from './Marks.svelte';
  import Name from './Name.svelte';

  let { combatant, size }: { combatant: Seen; size: 'tall' | 'wide' | 'small' } = $props();

  const arena = useArena();
  const isActive = $derived(arena.fight?.active === combatant.id);
  const pools = $derived(arena.screens.pools?.(combatant) ?? []);
</script>

<article
  aria-label={combatant.name}
  aria-current={isActive}
  class={[
    size,
    { hidden: combatant.hidden, down: combatant.down, target: arena.aim.canTarget(combatant.id) },
  ]}
>
  <span class="face"><Face {combatant} size="100%" /></span>
  <div class="title">
    <Name {combatant} covers />
    {#if combatant.sheet}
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
    grid-template: 'face title' 'bars bars' 'marks marks' / 1.5rem minmax(0, 1fr);
    align-content: start;
    gap: 0 var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(color-mix(in srgb, var(--side) 9%, transparent), transparent 70%)
      var(--surface);
  }

  .down {
    background: var(--sunken);
  }
  .hidden {
    border: 1px dashed var(--secret);
  }
  .target {
    outline: 2px dashed var(--accent);
    outline-offset: 1px;
  }
  [aria-current='true'] {
    box-shadow: var(--glow);
  }

  .face {
    display: grid;
    grid-area: face;
    align-self: start;
  }

  .title {
    display: grid;
    grid-area: title;
    grid-template-columns: minmax(0, 1fr);
  }

  .bars {
    display: grid;
    grid-area: bars;
    grid-auto-columns: minmax(0, 1fr);
    gap: 2px var(--space-2);
  }

  .pool {
    --height: 0.25rem;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    grid-area: marks;
    gap: 3px;

    &:has(:global(*)) {
      margin-top: var(--space-1);
    }
  }

  small {
    display: none;
    font-size: var(--text-xs);
  }

  @container scene (width >= 40rem) {
    :is(.tall, .wide) small {
      display: block;
    }

    .wide {
      grid-template: 'face title' 'face bars' 'face marks' 1fr / 3.75rem minmax(0, 1fr);
      column-gap: var(--space-3);
    }

    .tall {
      grid-template: 'face' 'title' 'bars' 'marks' / minmax(0, 1fr);
      padding: var(--space-3);
      text-align: center;

      .face {
        width: min(70%, 8.5rem, 16dvh);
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

  @container scene (width >= 52rem) {
    .wide .bars {
      grid-auto-flow: column;
    }
  }
</style>
