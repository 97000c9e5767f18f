<script lang="ts">
  import type { Roll } from '@roundkeeper/protocol';
  import type { Lit } from './faces.ts';
  import Throw from './Throw.svelte';

  interface Props {
    rolls: readonly Roll[];
    size?: 'small' | 'large';
    /** The dice tumble in when they first show. Use `{#key}` to throw them again. */
    animate?: boolean;
    lit?: Lit;
  }

  const MOST_THROWS = 24;
  const MOST_LARGE_DICE = 8;

  let { rolls, size = 'small', animate = false, lit }: Props = $props();

  const crowded = $derived(
    rolls.reduce((dice, { faces }) => dice + faces.length, 0) > MOST_LARGE_DICE,
  );
</script>

<span class={['rolls', size, { crowded }]}>
  {#each rolls.slice(0, MOST_THROWS) as roll, index (index)}
    <Throw {roll} {animate} {lit} />
  {/each}
  {#if rolls.length > MOST_THROWS}
    <span class="muted">and {rolls.length - MOST_THROWS} more throws</span>
  {/if}
</span>

<style>
  .rolls {
    --die: 1.9rem;
    --align: flex-start;

    display: flex;
    flex-wrap: wrap;
    justify-content: var(--align);
    gap: var(--space-2) var(--space-4);
  }

  .large {
    --die: clamp(2.75rem, 7vw, 3.75rem);
    --align: center;

    &.crowded {
      --die: 2.25rem;
    }
  }
</style>
