import type { Id } from '@roundkeeper/protocol';
import type { Sight } from '@roundkeeper/rules';
import type { Audience } from '@roundkeeper/rules/table';
import type { Bearer } from './bearer.ts';
import { Listener, type Line } from './listener.ts';

/** A socket in a session's room. */
export class Guest extends Listener {
  /** Whose view it was last sent. A seat's audience changes when it is made a GM. */
  audience: Audience = 'public';

  constructor(
    line: Line,
    readonly bearer: Bearer,
    /** Null for a spectator's socket, whoever opened it. */
    readonly seat: Id | null,
  ) {
    super(line);
  }

  get sight(): Sight {
    return this.audience === 'gm' ? 'gm' : 'public';
  }
}
