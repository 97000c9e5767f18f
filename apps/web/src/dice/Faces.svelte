<!-- @component The dice of one throw. -->
<script lang="ts">
  import type { Roll } from '@roundkeeper/protocol';
  import Die from './Die.svelte';
  import { shownFaces, spoken, type Lit } from './faces.ts';

  let { roll, animate, lit }: { roll: Roll; animate: boolean; lit?: Lit } = $props();

  const { shown, more } = $derived(shownFaces(roll));
</script>

<span class="faces" role="img" aria-label={spoken(roll)}>
  {#each shown as { face, text, times }, index (index)}
    <span class="face">
      <Die sides={roll.sides} {text} lit={lit?.(face, roll)} order={animate ? index : undefined} />
      {#if times}<span class="numeric">×{times.toLocaleString()}</span>{/if}
    </span>
  {:else}
    No dice
  {/each}
  {#if more > 0}and {more.toLocaleString()} more{/if}
</span>

<style>
  .faces {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: var(--align);
    gap: 0.2rem;
    min-height: var(--die);
  }

  .face {
    display: inline-flex;
    flex-direction: column;
    align-items: center;
  }
</style>
