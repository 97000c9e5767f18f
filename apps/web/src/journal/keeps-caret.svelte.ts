import { placeAfterChange } from '@roundkeeper/rules';
import type { Attachment } from 'svelte/attachments';

/**
 * Shows a text that others change too, and leaves the caret by the words that it was at. `typed`
 * gives the text that a field's value stands for, so that a trailing space is not taken away.
 */
export function keepsCaret(
  text: () => string,
  typed = (value: string) => value,
): Attachment<HTMLInputElement | HTMLTextAreaElement> {
  return (field) => {
    $effect(() => {
      const now = text();
      const { value: was, selectionStart, selectionEnd, selectionDirection, scrollTop } = field;
      const isFocused = field === document.activeElement;
      if ((isFocused ? typed(was) : was) === now) return;

      field.value = now;
      if (!isFocused) return;
      const moved = (place: number | null) => placeAfterChange(was, field.value, place ?? 0);
      field.setSelectionRange(
        moved(selectionStart),
        moved(selectionEnd),
        selectionDirection ?? 'none',
      );
      field.scrollTop = scrollTop;
    });
  };
}
