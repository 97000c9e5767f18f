/** Runs in the page: the milliseconds from the next tap until a new result has been painted. */
globalThis.timeNextTap = () => {
  const shown = () => document.querySelector('.result > .line');
  const before = shown();
  let tappedAt = NaN;
  addEventListener('click', (tap) => (tappedAt = tap.timeStamp), { capture: true, once: true });

  globalThis.tapTime = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (shown() === before) return;
      observer.disconnect();
      // A timer that is set as a frame begins runs once that frame is painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tappedAt)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
};
