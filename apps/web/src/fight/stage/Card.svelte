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

  let { combatant, large }: { combatant: Seen; large: boolean } = $props();

  const arena = useArena();
  const isActive = $derived(arena.fight?.active === combatant.id);
  const pools = $derived(arena.screens.pools?.(combatant) ?? []);
</script>

<article
  aria-label={combatant.name}
  aria-current={isActive}
  class={{
    large,
    hidden: combatant.hidden,
    down: combatant.down,
    target: arena.aim.canTarget(combatant.id),
  }}
>
  <span class="face"><Face {combatant} size="100%" /></span>
  <div class="body">
    <Name {combatant} covers />
    {#if large && combatant.sheet}
      <small class="muted truncate">{arena.screens.describe(combatant.sheet)}</small>
    {/if}
    <Health {combatant} />
    {#each pools as { label, value, max } (label)}
      <span class="pool"><Bar {label} {value} {max} tone="info" bare={!large} /></span>
    {/each}
  </div>
  <span class="marks"><Marks {combatant} /></span>
  <Impact id={combatant.id} />
</article>

<style>
  article {
    position: relative;
    display: grid;
    grid-template-columns: 2.25rem minmax(0, 1fr);
    align-content: start;
    gap: 0 var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(color-mix(in srgb, var(--side) 9%, transparent), transparent 70%)
      var(--surface);
    transition: box-shadow var(--quick);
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

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  .pool {
    --height: 0.25rem;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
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
    .large {
      grid-template-columns: minmax(0, 1fr);
      padding: var(--space-3);
      box-shadow: var(--shadow);
      text-align: center;

      &[aria-current='true'] {
        box-shadow: var(--glow);
      }

      .face {
        width: 55%;
        margin: 0 auto var(--space-2);
      }
      small {
        display: block;
      }
      .marks {
        justify-content: center;
      }
    }
  }
</style>
