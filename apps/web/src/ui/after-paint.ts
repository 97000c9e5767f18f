/** A page that goes out of sight gets no more frames. */
const MOST_WAIT_MS = 250;

/** Resolves once what is on the page now has been painted, in time for the frame after that. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    const awaitNextFrame = () => requestAnimationFrame(() => resolve());
    // A timer that is set as a frame begins runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(awaitNextFrame));
    setTimeout(resolve, MOST_WAIT_MS);
  });
}
