import type { Id } from '@roundkeeper/protocol';

export interface Opened {
  name:
    | 'heal'
    | 'special'
    | 'boost'
    | 'effect'
    | 'invent'
    | 'classes'
    | 'gear'
    | 'check'
    | 'rest'
    | 'sasuga';
  /** The character who acts, and on whom. */
  by?: Id;
  on?: Id;
}

/** The one dialog of Overlord's own that is open. `Dialogs.svelte` draws it. */
class Dialogs {
  opened = $state.raw<Opened>();

  open(opened: Opened): undefined {
    this.opened = opened;
  }

  close(): void {
    this.opened = undefined;
  }
}

export const dialogs = new Dialogs();
