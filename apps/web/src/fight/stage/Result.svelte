<!-- @component The last result, with its dice if it is large, under the victory if it brought one. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { outcomeText } from '@roundkeeper/rules/encounter';
  import Steps from '../../dice/Steps.svelte';
  import Headline from '../../feed/Headline.svelte';
  import { useArena } from '../context.svelte.ts';

  let { large = false }: { large?: boolean } = $props();

  const arena = useArena();
  const entry = $derived(arena.result);
  const outcome = $derived(arena.table.viewAhead.fight?.outcome);

  const whatNext = $derived.by(() => {
    if (arena.fight)
      return arena.aim.actor
        ? 'Pick a move below, then its target.'
        : 'No blow has been struck yet.';
    if (!arena.interactive) return 'No fight is under way.';
    if (arena.screens.offersStart?.(arena.view)) return 'Waiting for the next match.';
    if (!arena.mayRule)
      return 'Waiting for the GM to begin. Until then, tap a card to read its sheet.';
    return arena.hasTwoSides
      ? 'Start the fight when all are ready.'
      : 'Nobody is on the other side yet.';
  });
</script>

<div class={['result', { large }]}>
  {#if outcome}
    <p class="victory heading"><Trophy /> {outcomeText(outcome)}</p>
  {/if}
  {#if entry}
    {#key entry.id}
      {#if large}<Steps {entry} animate={arena.isResultNew} />{/if}
      <p class="line"><Headline {entry} /></p>
    {/key}
  {:else if large && !outcome}
    <p class="versus" aria-hidden="true"><Swords size={28} /></p>
    <small class="muted">{whatNext}</small>
  {/if}
</div>

<style>
  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    min-width: 0;
    overflow-wrap: anywhere;

    &:not(.large) {
      flex: 1 1 16rem;
      line-height: 1.15;
    }
  }

  .large {
    flex-flow: column;
    justify-content: center;
    text-align: center;
  }

  .line {
    display: -webkit-box;
    flex: 1 1 12rem;
    max-width: 100%;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 3);
    line-clamp: var(--lines, 3);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .versus {
    display: grid;
    color: var(--accent);
  }

  .victory {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--accent-soft);
    box-shadow: var(--glow);
    color: var(--accent);
    font-size: var(--text-lg);
  }

  @container scene (width < 44rem) {
    .large {
      flex-flow: row wrap;
      gap: 2px var(--space-3);
      /* Room for the dice and a line, so that the first result moves no card. */
      min-height: 5.5rem;

      :global .rolls.large {
        --die: 2.1rem;

        gap: 0 var(--space-2);

        &:has(> :nth-child(4)) {
          --die: 1.6rem;
        }
      }
    }

    .victory {
      margin-block: var(--space-2);
    }

    .line {
      flex: 0 1 auto;
      line-height: 1.25;
    }
  }

  @container scene (width >= 44rem) {
    .large {
      --step-die: 1.75rem;

      min-height: 7.5rem;

      .line {
        flex: none;
        font-size: var(--text-lg);
        line-height: 1.3;
      }
    }
  }
</style>
