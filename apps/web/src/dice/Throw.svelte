<script lang="ts">
  import type { Roll } from '@roundkeeper/protocol';
  import Die from './Die.svelte';
  import { shownFaces, spoken, type Lit } from './faces.ts';

  interface Props {
    roll: Roll;
    animate: boolean;
    lit?: Lit;
  }

  let { roll, animate, lit }: Props = $props();

  const { shown, more } = $derived(shownFaces(roll));
</script>

<span class="throw">
  <span class="faces" role="img" aria-label={spoken(roll)}>
    {#each shown as { face, text, times }, index (index)}
      <span class="face">
        <Die
          sides={roll.sides}
          {text}
          lit={lit?.(face, roll)}
          order={animate ? index : undefined}
        />
        {#if times}<span class="numeric">×{times.toLocaleString()}</span>{/if}
      </span>
    {:else}
      No dice
    {/each}
    {#if more > 0}and {more.toLocaleString()} more{/if}
  </span>
  <span class="label">
    {roll.label}
    {#if roll.typed}<span class="chip warn">Typed in</span>{/if}
  </span>
</span>

<style>
  .throw {
    display: inline-flex;
    flex-direction: column;
    align-items: var(--align);
    gap: 0.15rem;
    min-width: 0;
    color: var(--muted);
    font-size: var(--text-xs);
  }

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

  .label {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
