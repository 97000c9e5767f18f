export type Tone = 'accent' | 'good' | 'warn' | 'bad' | 'info' | 'secret';

interface Toast {
  text: string;
  tone: Tone;
}

const SHOWN_MS = 6_000;
const MOST_AT_ONCE = 3;

class Toasts {
  shown = $state.raw<Toast[]>([]);

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }
}

export const toasts = new Toasts();

/** Says something in passing, to the eye and to a screen reader. */
export function toast(text: string, tone: Tone = 'info'): void {
  const added = { text, tone };
  const others = toasts.shown.filter((other) => other.text !== text);
  toasts.shown = [...others, added].slice(-MOST_AT_ONCE);
  setTimeout(() => toasts.dismiss(added), SHOWN_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs something that may fail, and says why if it does. */
export async function attempt<Result>(task: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await task();
  } catch (error) {
    toast(messageOf(error), 'bad');
    return undefined;
  }
}
