<!-- @component The last result with its dice, under the victory if it brought one. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { outcomeText } from '@roundkeeper/rules/encounter';
  import Rolls from '../../dice/Rolls.svelte';
  import { useArena } from '../context.svelte.ts';

  let { large = false }: { large?: boolean } = $props();

  const arena = useArena();
  const { Dice } = arena.screens;
  const entry = $derived(arena.result);
  const outcome = $derived(arena.fight?.outcome);
</script>

<div class={['result', { large }]}>
  {#if outcome}
    <p class="victory heading"><Trophy /> {outcomeText(outcome)}</p>
  {/if}
  {#if entry}
    {#key entry.id}
      {#if entry.rolls && Dice}
        <Dice {entry} />
      {:else if entry.rolls}
        <Rolls rolls={entry.rolls} size={large ? 'large' : 'small'} animate={arena.isResultNew} />
      {/if}
      <p class="line">{entry.text}</p>
    {/key}
  {:else if large && !outcome}
    <p class="versus heading" aria-hidden="true">versus</p>
  {/if}
</div>

<style>
  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    min-width: 0;
    min-height: 3rem;
    overflow-wrap: anywhere;
  }

  .large {
    flex-flow: column;
    justify-content: center;
    text-align: center;
  }

  .line {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .versus {
    color: var(--muted);
    letter-spacing: 0.15em;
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

    :global(svg) {
      flex: none;
    }
  }

  @container scene (width >= 40rem) {
    .large {
      min-height: 7.5rem;

      .line {
        font-size: var(--text-lg);
        line-height: 1.3;
      }
    }
  }
</style>
