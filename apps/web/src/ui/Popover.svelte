<!-- @component A button, and a panel that opens beside it and stays inside the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The button's name, for a screen reader. */
    label: string;
    class: string;
    trigger: Snippet;
    children: Snippet<[close: () => void]>;
  }

  const MARGIN = 8;

  let { label, class: classes, trigger, children }: Props = $props();
  const id = $props.id();
  let button: HTMLElement;
  let panel: HTMLElement;
  let open = $state(false);

  function place() {
    const anchor = button.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = panel;
    const fitsBelow = anchor.bottom + height + 2 * MARGIN <= innerHeight;
    const top = fitsBelow ? anchor.bottom + MARGIN / 2 : anchor.top - height - MARGIN / 2;
    const left = anchor.left + width + MARGIN <= innerWidth ? anchor.left : anchor.right - width;

    panel.style.top = `${Math.max(MARGIN, top)}px`;
    panel.style.left = `${Math.max(MARGIN, left)}px`;
  }

  // An observer runs before the paint, so the panel is never seen in the wrong place.
  function keepPlaced(element: HTMLElement) {
    const observer = new ResizeObserver(place);
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<button bind:this={button} type="button" class={classes} aria-label={label} popovertarget={id}>
  {@render trigger()}
</button>
<span
  bind:this={panel}
  {id}
  {@attach open && keepPlaced}
  popover="auto"
  onbeforetoggle={(event) => (open = event.newState === 'open')}
>
  {#if open}{@render children(() => panel.hidePopover())}{/if}
</span>

<style>
  [popover] {
    inset: auto;
    width: max-content;
    max-width: min(20rem, 100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    margin: 0;
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    font: 400 var(--text-sm) / 1.45 var(--font-body);
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
    box-shadow: var(--shadow-lg);
  }
</style>
