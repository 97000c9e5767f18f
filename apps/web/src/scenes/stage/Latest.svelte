<!-- @component What was last said and rolled in the scene. -->
<script lang="ts">
  import Steps from '../../dice/Steps.svelte';
  import Headline from '../../feed/Headline.svelte';
  import Message from '../../feed/Message.svelte';
  import { useArena } from '../../fight/context.svelte.ts';
  import { latestIn } from './latest.ts';

  const arena = useArena();
  const { said, rolled } = $derived(latestIn(arena.table.feed));
</script>

{#if said || rolled}
  <div class="row latest">
    {#if said}<div class="said"><Message entry={said} /></div>{/if}
    {#if rolled}
      {#key rolled.id}
        <div class="row rolled">
          <Steps entry={rolled} animate={rolled === arena.result && arena.isResultNew} />
          <p><Headline entry={rolled} /></p>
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
