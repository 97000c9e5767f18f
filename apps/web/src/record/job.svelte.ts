import { onDestroy } from 'svelte';
import { isSecondTap } from '../table/double-tap.ts';
import { messageOf } from '../ui/toast.svelte.ts';

export interface Progress {
  /** What is being done. A screen reader is told each time that this changes. */
  text: string;
  /** From 0 to 1, where that can be known. */
  share?: number;
  /** Sent or received so far. */
  bytes?: number;
}

export interface JobControl {
  signal: AbortSignal;
  report(progress: Progress): void;
}

/** Long work that shows its progress and can be cancelled. It ends with the component that made it. */
export class Job {
  /** Set while it runs. */
  progress = $state.raw<Progress>();
  problem = $state('');
  #controller: AbortController | undefined;

  constructor() {
    onDestroy(() => this.cancel());
  }

  get busy(): boolean {
    return this.progress !== undefined;
  }

  /** Resolves to nothing if the work fails or is cancelled, or if other work is under way. */
  async run<Result>(
    text: string,
    work: (control: JobControl) => Promise<Result>,
  ): Promise<Result | undefined> {
    // A short job is over before the second tap of a double tap lands.
    if (this.busy || isSecondTap('job')) return undefined;

    const { signal } = (this.#controller = new AbortController());
    const report = (progress?: Progress): void => {
      if (!signal.aborted) this.progress = progress;
    };
    this.problem = '';
    report({ text });

    try {
      const result = await work({ signal, report });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) this.problem = messageOf(error);
      return undefined;
    } finally {
      report(undefined);
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.progress = undefined;
  }
}
