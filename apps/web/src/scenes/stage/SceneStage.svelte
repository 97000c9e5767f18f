<!-- @component The stage between fights. -->
<script lang="ts">
  import { useArena } from '../../fight/context.svelte.ts';
  import Markdown from '../../ui/Markdown.svelte';
  import Backdrop from './Backdrop.svelte';
  import Cast from './Cast.svelte';
  import Latest from './Latest.svelte';

  const arena = useArena();
  const { scene } = $derived(arena.view);

  /** A new scene is read from its top. On arrival the top of the page may hold a recap. */
  const shownEarlier = arena.view.scene?.id;
  const id = $derived(scene?.id);
  function reveal(stage: HTMLElement) {
    if (id !== shownEarlier) stage.closest('main')?.scrollTo({ top: 0 });
  }
</script>

{#if scene}
  {#key scene.id}
    <section aria-label="The stage" {@attach reveal}>
      <Backdrop title={scene.title} picture={scene.picture}>
        <h2 dir="auto">{scene.title}</h2>
      </Backdrop>
      <div class="floor stack">
        {#if scene.text}<div class="aloud"><Markdown text={scene.text} /></div>{/if}
        <Latest />
        <Cast people={scene.people} />
      </div>
    </section>
  {/key}
{/if}

<style>
  section {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: radial-gradient(70% 50% at 50% 100%, var(--accent-soft), transparent) var(--surface);
    box-shadow: var(--shadow);
    container: scene / inline-size;
  }

  @media (prefers-reduced-motion: no-preference) {
    section {
      animation: appear var(--slow);
    }
  }

  @keyframes appear {
    from {
      translate: 0 0.5rem;
    }
  }

  h2 {
    font-size: clamp(var(--text-xl), 4.5cqw, var(--text-2xl));
    text-align: center;
  }

  .floor {
    flex: 1 0 auto;
    justify-content: space-evenly;
    padding: var(--space-3) clamp(var(--space-3), 3cqw, var(--space-5));
  }

  .aloud {
    max-width: min(42rem, 100%);
    margin-inline: auto;
    font-size: clamp(var(--text-md), 2.2cqw, 1.125rem);
    line-height: 1.55;
  }
</style>
