import { on } from 'svelte/events';

/**
 * Attach it to a form that throws a die, ends a story or has much to fill in. Enter in a field then
 * only finishes that field: the form is sent by its button.
 */
export function sentByButton(form: HTMLFormElement): () => void {
  return on(form, 'keydown', (event) => {
    const inField = event.target instanceof HTMLInputElement;
    if (event.key === 'Enter' && inField && !event.isComposing) event.preventDefault();
  });
}
