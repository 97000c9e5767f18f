<!-- @component
A modal dialog, or a bottom sheet on a phone. It is open for as long as it is rendered. While
it holds a changed draft (see `DraftNotice`) or anything with `data-unsaved="true"`, it asks before
it closes.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { collectUnsaved } from './dialog-context.ts';
  import { dialogNotices, openDialogs } from './open-dialogs.svelte.ts';
  import Toasts from './Toasts.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    /** Work is under way in it, which a stray tap outside must not end. */
    busy?: boolean;
    children: Snippet;
    /** Buttons that stay in view while the rest scrolls. */
    footer?: Snippet;
  }

  let { title, onclose, wide = false, busy = false, children, footer }: Props = $props();
  const id = $props.id();
  /** Once something has been typed, a stray tap outside must not throw it away. */
  let edited = false;
  /** A selection that is dragged out of the dialog is no tap outside. */
  let pressedOutside = false;

  let content = $state<HTMLElement>();
  let doubting = $state(false);
  const drafts = collectUnsaved();
  const notices = dialogNotices();
  openDialogs.add(id);

  /** Asks once: closing again is the answer. */
  function mayClose(): boolean {
    if (doubting) return true;
    doubting =
      [...drafts].some(({ changed }) => changed) ||
      Boolean(content?.querySelector('[data-unsaved="true"]'));
    return !doubting;
  }

  function discard() {
    for (const draft of drafts) draft.clear();
    onclose();
  }

  /** The backdrop's events are the dialog's own. Safari has no `closedby` to tell them apart. */
  function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    if (!content || target !== content) return false;
    const { left, right, top, bottom } = content.getBoundingClientRect();
    return x < left || x > right || y < top || y > bottom;
  }

  function closeFromOutside(event: MouseEvent) {
    if (pressedOutside && isOutside(event) && !edited && !busy && mayClose()) onclose();
  }

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();

    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  bind:this={content}
  {@attach show}
  class={{ wide }}
  aria-labelledby={id}
  onpointerdown={(event) => (pressedOutside = isOutside(event))}
  onclick={closeFromOutside}
  oninput={() => {
    edited = true;
    doubting = false;
  }}
  oncancel={(event) => event.target === content && !mayClose() && event.preventDefault()}
  {onclose}
>
  <div class="head row nowrap">
    <h2 {id} class="grow">{title}</h2>
    <button
      type="button"
      class="btn ghost icon"
      aria-label="Close"
      onclick={() => mayClose() && onclose()}
    >
      <X />
    </button>
  </div>
  {#if doubting}
    <div class="notice warn row" role="alert">
      <p class="grow">Your changes are not saved.</p>
      <button type="button" class="btn small" onclick={() => (doubting = false)}>
        Keep editing
      </button>
      <button type="button" class="btn small danger" onclick={discard}>Discard them</button>
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to reach what scrolls) -->
  <section class="body stack" tabindex="0">{@render children()}</section>
  {#if openDialogs.topmost === id}{@render notices?.()}{/if}
  {#if footer}
    <footer class="row">{@render footer()}</footer>
  {/if}
  <Toasts dialog={id} />
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 2rem);
    max-width: none;
    max-height: min(54rem, 92dvh);
    padding: 0;
    border: 1px solid var(--line);
    border-top: 2px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--text);
    font: 400 var(--text-md) / 1.45 var(--font-body);
    text-align: start;
    box-shadow: var(--shadow-lg);
    animation: slide-up 180ms ease-out;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: #07060cb3;
  }

  .wide {
    width: min(60rem, 100vw - 2rem);
  }

  /* Tabs of different lengths would move the dialog, and the tabs with it, from under a finger. */
  .wide:has(:global([role='tablist'])) {
    height: 100%;
  }

  .head {
    padding: var(--space-3) var(--space-3) var(--space-1) var(--inset);
  }

  .body {
    --gap: var(--space-4);

    position: relative;
    flex-grow: 1;
    padding: var(--space-2) var(--inset) var(--inset);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -4px;
    container-type: inline-size;
  }

  .body > :global(*) {
    flex-shrink: 0;
  }

  .notice {
    margin: 0 var(--inset) var(--space-2);
  }

  .notice p {
    flex-basis: 12rem;
  }

  footer {
    justify-content: end;
    padding: var(--space-3) var(--inset);
    border-top: 1px solid var(--line);
  }

  .head,
  .notice,
  .body,
  footer {
    --inset: clamp(1rem, 3vw, 1.5rem);
  }

  @media (width < 40rem) {
    dialog,
    .wide {
      width: 100vw;
      margin: auto 0 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: 2px 0 0;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }
  }
</style>
