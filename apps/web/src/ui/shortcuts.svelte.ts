import { SvelteSet } from 'svelte/reactivity';

export interface Shortcut {
  /** As `KeyboardEvent.key` spells it: "n", "Z" for Shift and Z, "?". */
  key: string;
  /** What it does, for the help sheet. */
  label: string;
  run: () => unknown;
  /** It is live, and listed, only while this holds. */
  when?: () => boolean;
}

const registered = new SvelteSet<Shortcut>();

/** Binds a key for as long as the calling component is on the page. */
export function shortcut(binding: Shortcut): void {
  $effect(() => {
    registered.add(binding);
    return () => registered.delete(binding);
  });
}

export function liveShortcuts(): Shortcut[] {
  return [...registered].filter(({ when }) => when?.() ?? true);
}

export function runShortcut(event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.matches('input, textarea, select');
  const covered = document.querySelector(':modal, :popover-open') !== null;
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || covered || chord || event.repeat || event.defaultPrevented) return;

  const binding = liveShortcuts().findLast(({ key }) => key === event.key);
  if (!binding) return;

  event.preventDefault();
  binding.run();
}
