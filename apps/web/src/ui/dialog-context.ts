import { getContext, setContext } from 'svelte';

/** Typed work that would otherwise outlive the dialog. */
export interface Unsaved {
  readonly changed: boolean;
  clear(): void;
}

const KEY = Symbol('unsaved');

/** For a dialog: the drafts in it, which it asks about before it closes. */
export function collectUnsaved(): Set<Unsaved> {
  return setContext(KEY, new Set<Unsaved>());
}

export function unsavedInDialog(): Set<Unsaved> | undefined {
  return getContext(KEY);
}
