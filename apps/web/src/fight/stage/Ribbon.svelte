<!-- @component The round, and the order of its turns. -->
<script lang="ts">
  import { underWay } from '@roundkeeper/rules/encounter';
  import { useArena } from '../context.svelte.ts';
  import { lineUp } from '../order.ts';
  import Face from './Face.svelte';
  import Numbered from './Numbered.svelte';

  const arena = useArena();
  const line = $derived(lineUp(arena.view));
  const active = $derived(arena.fight?.active);

  // Not scrollIntoView, which would also move the page under somebody who is reading it.
  function keepInSight(turn: HTMLElement) {
    const frame = requestAnimationFrame(() => {
      turn.parentElement?.scrollTo({ left: turn.offsetLeft - turn.offsetHeight * 2 });
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

{#if arena.fight && underWay(arena.view)}
  <div class="row nowrap">
    <p class="round">
      <span class="eyebrow">Round</span> <b class="numeric">{arena.fight.round}</b>
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to reach what scrolls) -->
    <ol class="grow" aria-label="Turn order" tabindex="0">
      {#each line as combatant (combatant.id)}
        {const isActive = $derived(combatant.id === active)}
        <li
          aria-current={isActive}
          class={{ hidden: combatant.hidden, down: combatant.down }}
          {@attach isActive && keepInSight}
        >
          <Face {combatant} size={28} />
          <span class="name"><Numbered name={combatant.name} /></span>
          {#if combatant.hidden}<span class="sr-only">(hidden)</span>{/if}
          {#if combatant.down}<span class="sr-only">(down)</span>{/if}
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .round {
    display: grid;
    text-align: center;

    b {
      color: var(--accent);
      font-size: var(--text-lg);
      line-height: 1;
    }
  }

  ol {
    position: relative;
    display: flex;
    gap: var(--space-1);
    margin: 0;
    padding: var(--space-1);
    overflow-x: auto;
    list-style: none;
    scrollbar-width: thin;
  }

  li {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    max-width: 10rem;
    padding: 3px var(--space-3) 3px 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--surface);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .hidden {
    border: 1px dashed var(--secret);
    color: var(--secret);
  }
  .down {
    text-decoration: line-through;
  }

  .name {
    min-width: 0;
  }

  /* A phone names only whoever has the turn, and so has room for the faces of the rest. */
  @container scene (width < 30rem) {
    li:not([aria-current='true']) {
      padding: 0;
      border-color: transparent;
      background: none;

      .name {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }

    li.hidden:not([aria-current='true']) {
      padding: 1px;
      border: 2px dashed var(--secret);
    }

    ol {
      gap: 2px;
    }

    .eyebrow {
      font-size: 0.625rem;
      letter-spacing: 0;
    }
  }
</style>
