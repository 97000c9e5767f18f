<!-- @component What the hero is looking at: the opening, two prompts or an obstacle. -->
<script lang="ts">
  import { counted, promptWords, type Prompt, type Story } from '@roundkeeper/rules/games/ld50';
  import type { Snippet } from 'svelte';
  import Die from '../../../dice/Die.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { useLd50 } from '../table.ts';

  let { story, reroll }: { story: Story; reroll?: Snippet<[Prompt, number]> } = $props();

  const table = useLd50();
  const { obstacle, prompts, scene, dungeon } = $derived(story);
  const heading = $derived(
    dungeon ? `Scene ${scene} · Room ${dungeon.rooms.length} of ${dungeon.size}` : `Scene ${scene}`,
  );
</script>

{#if obstacle}
  <h3 class="fleuron">
    {obstacle.kind === 'dwellers' ? 'An optional obstacle' : heading}
  </h3>
  <div class={['prose obstacle', { opening: obstacle.text.length > 90 }]}>
    <Markdown text={obstacle.text} />
  </div>
  {#if obstacle.tries > 0}
    <p class="muted">
      <small>It still stands, after {counted(obstacle.tries, 'attempt')}.</small>
    </p>
  {/if}
{:else if prompts.length > 0}
  <h3 class="fleuron">{heading}<span class="sr-only">: {promptWords(prompts)}</span></h3>
  <ul class="prompts">
    {#each prompts as prompt, index (`${scene} ${index} ${prompt.rerolled}`)}
      <li class="stack">
        <Die sides={table.view.tables.prompts.length} text={String(prompt.die)} order={index * 4} />
        <span class="heading">{prompt.word}</span>
        {@render reroll?.(prompt, index)}
      </li>
    {/each}
  </ul>
{:else if scene === 0}
  <h3 class="fleuron">Once upon a time</h3>
  <div class="prose opening"><Markdown text={story.setting} /></div>
  <div class="prose"><Markdown text={story.opening} /></div>
{/if}

<style>
  .obstacle {
    font-size: var(--text-lg);
  }

  .prompts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  li {
    --gap: var(--space-2);
    --die: 2.75rem;

    align-items: center;
    padding: var(--space-4) var(--space-2);
    border: 3px double var(--accent-line);
    border-radius: var(--radius);
    background: var(--accent-soft);
    text-align: center;
    animation: deal var(--slow) backwards;
  }

  .heading {
    font-size: clamp(1.2rem, 4.5cqi, 2rem);
    font-style: italic;
    overflow-wrap: anywhere;
  }

  @keyframes deal {
    from {
      rotate: y 80deg;
    }
  }
</style>
