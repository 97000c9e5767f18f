<!-- @component What was last said and rolled in the scene. -->
<script lang="ts">
  import Rolls from '../../dice/Rolls.svelte';
  import Message from '../../feed/Message.svelte';
  import { useArena } from '../../fight/context.svelte.ts';
  import { latestIn } from './latest.ts';

  /** The feed has the rest. */
  const MOST_THROWS = 4;

  const arena = useArena();
  const { Dice } = arena.screens;
  const { said, rolled } = $derived(latestIn(arena.table.feed));
</script>

{#if said || rolled}
  <div class="row latest">
    {#if said}<div class="said"><Message entry={said} /></div>{/if}
    {#if rolled}
      {#key rolled.id}
        <div class="row rolled">
          {#if rolled.rolls && Dice && rolled.kind === 'move'}
            <Dice entry={rolled} />
          {:else if rolled.rolls}
            <Rolls
              rolls={rolled.rolls.slice(0, MOST_THROWS)}
              animate={rolled === arena.result && arena.isResultNew}
            />
          {/if}
          <p>{rolled.text}</p>
        </div>
      {/key}
    {/if}
  </div>
{/if}

<style>
  .latest {
    align-items: stretch;

    > div {
      flex: 1 1 16rem;
      min-width: 0;
      padding: var(--space-2) var(--space-3);
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--raised);
    }
  }

  .said {
    align-content: center;
  }

  .rolled {
    justify-content: center;
    font-size: var(--text-sm);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  p {
    min-width: 0;
  }
</style>
