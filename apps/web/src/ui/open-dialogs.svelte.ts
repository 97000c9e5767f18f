import { getContext, onMount, setContext, type Snippet } from 'svelte';

const KEY = Symbol('dialog notices');

/** A modal dialog makes all else inert, so toasts and notices are shown in the topmost. */
class OpenDialogs {
  #ids = $state.raw<string[]>([]);

  get topmost(): string | undefined {
    return this.#ids.at(-1);
  }

  /** For a dialog, while it is being set up. */
  add(id: string): void {
    onMount(() => {
      this.#ids = [...this.#ids, id];
      return () => (this.#ids = this.#ids.filter((other) => other !== id));
    });
  }
}

export const openDialogs = new OpenDialogs();

/** Has each dialog within the calling component show these while it is the topmost. */
export function provideDialogNotices(notices: Snippet): void {
  setContext(KEY, notices);
}

export function dialogNotices(): Snippet | undefined {
  return getContext(KEY);
}
