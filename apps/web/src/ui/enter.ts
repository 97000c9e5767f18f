import { on } from 'svelte/events';

/**
 * For a form that rolls dice or spends something: Enter in a text field goes on to the next
 * control, since whoever has only named a thing has not yet seen the rest.
 */
export function enterMovesOn(form: HTMLFormElement): () => void {
  function onkeydown(event: KeyboardEvent): void {
    const { target } = event;
    if (event.key !== 'Enter' || event.isComposing || event.defaultPrevented) return;
    if (!(target instanceof HTMLInputElement)) return;

    event.preventDefault();
    const later = [...form.elements].slice([...form.elements].indexOf(target) + 1);
    const next = later.find((each) => each.matches('input, select, textarea, [role="switch"]'));
    if (next instanceof HTMLElement) next.focus();
  }
  return on(form, 'keydown', onkeydown);
}
