<script lang="ts">
  import { signed, type Answer } from '@roundkeeper/rules/games/ld50';
  import type { Snippet } from 'svelte';
  import Die from '../../../dice/Die.svelte';

  let { answer, children }: { answer: Answer; children?: Snippet } = $props();

  const { question, die, shift, yes, yesFrom } = $derived(answer);
</script>

<div class="answer stack">
  {#if question}<p class="prose"><i>{question}</i></p>{/if}
  <div class="row nowrap">
    {#key answer}<Die sides={20} text={String(die)} order={0} lit={yes} />{/key}
    <p class="grow">
      <b class="heading">{yes ? 'Yes' : 'No'}</b>
      <small class="muted">
        {die}{shift === 0 ? '' : ` ${signed(shift)} DOOM`}, needing {yesFrom}
      </small>
    </p>
    {@render children?.()}
  </div>
</div>

<style>
  .answer {
    --gap: var(--space-1);
    --die: 2.5rem;

    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .prose {
    font-size: var(--text-md);
  }

  b {
    display: block;
    font-size: var(--text-lg);
  }
</style>
