<!-- @component The bar at the foot of the screen: reactions at any time, and moves on one's turn. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { callToAct } from '../../table/call-to-act.svelte.ts';
  import { useArena } from '../context.svelte.ts';
  import { upNext } from '../order.ts';
  import Moves from './Moves.svelte';
  import Targets from './Targets.svelte';

  let { foldable }: { foldable: boolean } = $props();

  const arena = useArena();
  const { aim, screens } = arena;

  let wantsFolded = $state<boolean>();
  // A question or an ambush leaves nobody in the open to move, and so is never folded away.
  const mayFold = $derived(foldable && aim.actor !== undefined && !aim.actor.hidden && !aim.move);
  const isFolded = $derived(mayFold && (wantsFolded ?? arena.isCramped));

  const isMine = (id: string | null | undefined) =>
    arena.mine.some((each) => each.id === id && !each.automatic);
  const isNext = $derived(isMine(upNext(arena.view)));
  const question = $derived(arena.view.prompts.find(({ on }) => isMine(on)));
  const seconds = $derived(question && arena.table.secondsLeft(question.id));

  const call = $derived.by(() => {
    if (question) return 'Your answer';
    if (isMine(arena.fight?.active)) return 'Your turn';
    return isNext ? 'You are next' : undefined;
  });
  callToAct(() => call);

  // Not `offsetHeight`, which would lay the page out before it is whole.
  const noteHeight = (sizes?: ResizeObserverSize[] | null) =>
    (arena.dockHeight = sizes?.[0]?.blockSize ?? 0);

  // The button that was pressed goes away with its step, and would take a keyboard's place with it.
  function keepFocus(dock: HTMLElement) {
    let lastFocused: Element | undefined;
    const remember = () => (lastFocused = document.activeElement ?? undefined);
    const observer = new MutationObserver(() => {
      const isLost = lastFocused?.isConnected === false && document.activeElement === document.body;
      if (isLost)
        dock
          .querySelector<HTMLElement>('.choices button, .folded > button')
          ?.focus({ preventScroll: true });
    });
    dock.addEventListener('focusin', remember);
    observer.observe(dock, { childList: true, subtree: true });
    return () => observer.disconnect();
  }
</script>

<section
  class={['dock stack', { folded: isFolded }]}
  aria-label="Moves"
  data-needs-room={question && ''}
  bind:borderBoxSize={null, noteHeight}
  {@attach keepFocus}
>
  {#if isFolded}
    <button
      type="button"
      class="btn ghost small"
      aria-expanded="false"
      onclick={() => (wantsFolded = false)}
    >
      <ChevronUp /> <span class="truncate">{aim.actor?.name}'s move</span>
    </button>
  {:else}
    {@render open()}
  {/if}
</section>

{#snippet fold()}
  <button
    type="button"
    class="btn ghost icon small"
    aria-label="Fold the moves away"
    title="Fold the moves away"
    aria-expanded="true"
    onclick={() => (wantsFolded = true)}
  >
    <ChevronDown />
  </button>
{/snippet}

{#snippet open()}
  <!-- The stage's own clock scrolls out of sight, to show the health of whoever is asked. -->
  {#if seconds !== undefined}<p class="eyebrow numeric" role="timer">
      Seconds to answer: {seconds}
    </p>{/if}
  {#if screens.Reactions}<screens.Reactions />{/if}
  {#if aim.actor && aim.move}
    <Targets move={aim.move} />
  {:else if aim.actor}
    <Moves actor={aim.actor} aside={mayFold ? fold : undefined} />
  {:else if isNext && arena.view.prompts.length === 0}
    <p class="eyebrow">You are next</p>
  {/if}
{/snippet}

<style>
  .dock {
    --gap: var(--space-2);

    container: dock / inline-size;
    flex: none;
    max-height: 55dvh;
    overflow-y: auto;
    /* It also covers the gap below it, through which the stage would scroll. */
    box-shadow: 0 1.25rem 0 2px var(--bg);

    &:not(:has(:global(*))) {
      display: none;
    }

    :global(.choices) {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(8rem, 30%), 1fr));
      gap: 6px;
    }
  }

  /* On a phone it is a tray from edge to edge, with nothing showing under it. */
  @media (width < 40rem) {
    .dock {
      --gap: 6px;

      bottom: calc(var(--space-3) * -1);
      margin: auto calc(var(--space-3) * -1) calc(var(--space-3) * -1);
      padding: var(--space-2);
      border-width: 1px 0 0;
      border-radius: 0;
      box-shadow: none;
    }
  }

  .folded {
    padding-block: 2px;
  }

  p {
    color: var(--accent);
    text-align: center;
  }
</style>
