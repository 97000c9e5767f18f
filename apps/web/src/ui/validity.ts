import type { Attachment } from 'svelte/attachments';

/** While there is a problem, the field stops its form, and the browser says why. */
export function refuses(problem: string): Attachment<HTMLInputElement | HTMLTextAreaElement> {
  return (field) => field.setCustomValidity(problem);
}

/**
 * Whether all that is typed in here is valid. What is not is shown. A form checks this by itself
 * as it is submitted: this is for the buttons of a long form, in which Enter must submit nothing.
 */
export function fieldsAreValid(within: Element | null | undefined): boolean {
  const fields = within?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [];
  return [...fields].every((field) => field.validity.valueMissing || field.reportValidity());
}
