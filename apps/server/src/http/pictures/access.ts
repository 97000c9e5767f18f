import type { Id } from '@roundkeeper/protocol';
import { watching } from '@roundkeeper/rules';
import { blankSession, viewOf, type Session } from '@roundkeeper/rules/session';
import { showsPicture, type Audience } from '@roundkeeper/rules/table';
import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { History } from '../../log/index.ts';
import { Refused } from '../../refused.ts';
import type { LiveSession } from '../../sessions/index.ts';
import { dayOf } from './unused.ts';

const ROWS_AT_ONCE = 100;
/** Hex digits in each of an id's two last parts. */
const PART_LENGTH = 12;

/** The day of the upload, a random part, and a signature that says whose upload it is. */
export function newPictureId(session: LiveSession, uploader: Audience): Id {
  const stem = `${dayOf(Date.now())}-${randomBytes(PART_LENGTH / 2).toString('hex')}`;
  return stem + signature(session, uploader, stem);
}

/** A picture is for the GM, its uploader, and whoever has it in their view or in a replay. */
export async function maySeePicture(
  session: LiveSession,
  audience: Audience,
  picture: Id,
): Promise<boolean> {
  if (audience === 'gm') return true;
  if (picture.endsWith(signature(session, audience, picture.slice(0, -PART_LENGTH)))) return true;
  if (showsPicture(session.game, viewOf(session.head, audience), picture)) return true;
  return PastPortraits.of(session).include(picture);
}

function signature({ keys }: LiveSession, uploader: Audience, stem: string): string {
  const token = keys.token('upload', `${uploader} ${stem}`);
  return Buffer.from(token, 'base64url').toString('hex').slice(0, PART_LENGTH);
}

/** Every portrait that the public has been shown. The log is read once, and only as far as needed. */
class PastPortraits {
  static readonly #held = new WeakMap<LiveSession, PastPortraits>();

  static of(session: LiveSession): PastPortraits {
    const portraits = this.#held.get(session) ?? new PastPortraits(session);
    this.#held.set(session, portraits);
    return portraits;
  }

  readonly #shown = new Set<Id>();
  #then: Session;
  #reading: Promise<void> | undefined;

  private constructor(private readonly session: LiveSession) {
    this.#then = blankSession(session.game);
  }

  async include(picture: Id): Promise<boolean> {
    const last = this.session.head.session.ledger.seq;
    while (!this.#shown.has(picture) && this.#then.ledger.seq < last) {
      this.#reading ??= this.#readOn().finally(() => (this.#reading = undefined));
      await this.#reading;
    }
    return this.#shown.has(picture);
  }

  async #readOn(): Promise<void> {
    const { game, log } = this.session;
    const rows = await log.rowsAfter(this.#then.ledger.seq, ROWS_AT_ONCE);
    if (rows.length === 0) {
      throw Refused.as('session_deleted', 'The session has been deleted.', 'not_found');
    }

    const history = new History(log);
    const see = watching(game, 'public');
    for (const row of rows) {
      this.#then = await history.after(this.#then, row);
      for (const { portrait } of Object.values(see(this.#then.game).characters)) {
        if (portrait) this.#shown.add(portrait);
      }
    }
    await nextTurn();
  }
}
