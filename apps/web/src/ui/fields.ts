/* What holds for every field on the page, so that no form has to remember it. */
import { toast } from './toast.svelte.ts';

/**
 * A browser drops whatever runs past `maxlength`, and says nothing. With the limit lifted for a
 * moment the text is kept whole, and the field is invalid until it is short enough.
 */
function keepOverflow({ target: field }: InputEvent): void {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  const { maxLength, value: before } = field;
  if (maxLength < 0) return;

  const restore = (): void => void (field.maxLength = maxLength);
  field.removeAttribute('maxlength');
  field.addEventListener('input', restore, { once: true });
  setTimeout(() => {
    // No input follows a key that changes nothing.
    field.removeEventListener('input', restore);
    restore();

    const excess = field.value.length - maxLength;
    if (excess > 0 && before.length <= maxLength) {
      toast(`That is too long by ${excess}. This field takes ${maxLength} characters.`, 'warn');
    }
  });
}

/** A browser cannot point at an invalid field that is folded away. */
function unfold({ target }: Event): void {
  if (target instanceof Element) target.closest('details')?.setAttribute('open', '');
}

/**
 * A field commits when it is left. On an iPhone a tap on a button does not leave it, and the number
 * pad has no Enter, so the button would act without what was typed.
 */
function leaveForButton({ target, defaultPrevented }: MouseEvent): void {
  const field = document.activeElement;
  const onButton = target instanceof Element && target.closest('button') !== null;
  if (onButton && !defaultPrevented && field instanceof HTMLInputElement) field.blur();
}

addEventListener('mousedown', leaveForButton);
addEventListener('beforeinput', keepOverflow, true);
addEventListener('invalid', unfold, true);
