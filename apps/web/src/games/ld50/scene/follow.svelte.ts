import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/** Brings a part of the page to the top, unless all from there to the page's end is in view. */
export function turnTo(part: Element | null | undefined): void {
  const [page, frame] = [part?.closest('section'), part?.closest('main')];
  if (!part || !page || !frame) return;

  const { top, bottom } = frame.getBoundingClientRect();
  const isInView =
    part.getBoundingClientRect().top >= top && page.getBoundingClientRect().bottom <= bottom;
  if (!isInView) part.scrollIntoView({ block: 'start' });

  // On a short screen, the place to write matters more than the top of what it is for.
  const box = part.querySelector('textarea') ?? page.querySelector('.reading textarea');
  const dock = [...page.querySelectorAll('.dock')].find(({ clientHeight }) => clientHeight > 0);
  if (!box || !dock) return;
  const covered = box.getBoundingClientRect().bottom - dock.getBoundingClientRect().top;
  if (covered > 0) frame.scrollBy({ top: covered });
}

/** Gives a card the focus and turns to a part of it. */
export function goTo(card: HTMLElement | undefined, part: Element | undefined = card): void {
  card?.focus({ preventScroll: true });
  turnTo(part);
}

/**
 * A move takes its own button away, so the focus goes to the page, and the page turns to what the
 * move led to. Others' moves leave both alone.
 */
export function follows(
  moment: () => string,
  latest: () => Element | undefined,
): Attachment<HTMLElement> {
  return (page) => {
    let moved = false;
    page.addEventListener('click', ({ target }) => {
      moved = target instanceof Element && target.closest('button') !== null;
    });

    $effect(() => {
      moment();
      const isBusy = document.activeElement?.matches('textarea, :modal *');
      if (moved && !isBusy) goTo(page, untrack(latest));
      moved = false;
    });
  };
}
