import { messageOf } from './toast.svelte.ts';

/** The work behind a form's button: whether it is under way, and why it last failed. */
export class Task {
  busy = $state(false);
  problem = $state('');

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;

    this.busy = true;
    this.problem = '';
    try {
      await work();
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.busy = false;
  }

  /** For a form's `onsubmit`. */
  submit(work: () => Promise<unknown>): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      void this.run(work);
    };
  }
}
