import type { Attachment } from 'svelte/attachments';

function fit(box: HTMLTextAreaElement): void {
  const { style, parentElement: parent } = box;
  // A placeholder that wraps is no reason to grow, and measuring would lay out the whole page.
  if (!box.value) return void style.removeProperty('height');
  if (!parent || box.offsetWidth === 0) return;

  // If the page shrank with the box while it is measured, whatever scrolls would lose its place.
  const { minHeight } = parent.style;
  parent.style.minHeight = `${parent.offsetHeight}px`;
  style.height = 'auto';
  style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  parent.style.minHeight = minHeight;
}

/**
 * `<textarea {@attach grows(() => text)}>` is as tall as its text, from its `rows` to its
 * `max-height`. Older Safari and Firefox have no `field-sizing` to do that.
 */
export function grows(text: () => string): Attachment<HTMLTextAreaElement> {
  return (box) => {
    $effect(() => {
      text();
      fit(box);
    });

    // In the next frame, since an observer may not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(box)));
    observer.observe(box);
    box.style.resize = 'none';
    return () => observer.disconnect();
  };
}
