let lastInput: Event | undefined;
/** How many commands each element waits for. */
const waits = new WeakMap<Element, number>();

for (const type of ['click', 'submit', 'change', 'keydown']) {
  addEventListener(type, (input) => (lastInput = input), true);
}

/** A form keeps what was typed until it is answered, so on a slow line it would be sent twice. */
function stopResending(event: SubmitEvent): void {
  if (!event.submitter || !waits.get(event.submitter)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
addEventListener('submit', stopResending, true);

/** The control that is being used just now, or the page itself if that is no button. */
function pressed(): Element | undefined {
  // A command that no input is behind, such as a timed save, has nothing to acknowledge.
  if (!lastInput || lastInput.eventPhase === Event.NONE) return undefined;

  const source = lastInput instanceof SubmitEvent ? lastInput.submitter : lastInput.target;
  const isTap = lastInput.type !== 'keydown' && source instanceof Element;
  // A menu closes as its item is chosen.
  const button = isTap && !source.closest('[popover]') && source.closest('button');
  return button || document.body;
}

function count(element: Element, change: number): void {
  const left = (waits.get(element) ?? 0) + change;
  waits.set(element, left);
  element.toggleAttribute('data-sending', left > 0);
}

/** Marks what was pressed until its command is answered, so that a slow line never looks like a missed tap. */
export async function acknowledge<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const element = pressed();
  if (!element) return answer;

  count(element, 1);
  try {
    return await answer;
  } finally {
    count(element, -1);
  }
}
