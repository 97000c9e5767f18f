import { on } from 'svelte/events';

/** Selects a field's text as it is entered, so that typing replaces it. */
export function selectOnEntry(field: HTMLInputElement): () => void {
  let entering = false;
  const removers = [
    on(field, 'focus', () => field.select()),
    on(field, 'pointerdown', () => (entering = document.activeElement !== field)),
    // Safari would now put a caret where the tap fell, and 7 typed over 75 would be 775.
    on(field, 'mouseup', (event) => entering && event.preventDefault()),
  ];
  return () => removers.forEach((remove) => remove());
}
