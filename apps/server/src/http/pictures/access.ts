import type { Id } from '@roundkeeper/protocol';
import { watching } from '@roundkeeper/rules';
import {
  blankSession,
  narrateRow,
  viewOf,
  type Row,
  type Session,
} from '@roundkeeper/rules/session';
import {
  ANY_SEAT,
  maySee,
  showsPicture,
  type Audience,
  type Table,
} from '@roundkeeper/rules/table';
import { randomBytes } from 'node:crypto';
import { History } from '../../log/index.ts';
import { pace } from '../../pacing.ts';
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

/** A picture is for the GM, its uploader, and whoever has it in their view, a replay or the feed. */
export async function maySeePicture(
  session: LiveSession,
  audience: Audience,
  picture: Id,
): Promise<boolean> {
  if (audience === 'gm') return true;
  if (picture.endsWith(signature(session, audience, picture.slice(0, -PART_LENGTH)))) return true;
  if (showsPicture(session.game, viewOf(session.head, audience), picture)) return true;
  if (wasHandedOut(session.table, audience, picture)) return true;
  return PastPictures.of(session).include(picture, audience);
}

/** The feed keeps a handout with the picture that it had, though its page may have another now. */
function wasHandedOut({ pages }: Table, audience: Audience, picture: Id): boolean {
  return Object.values(pages).some(({ given = [] }) =>
    given.some((copy) => copy.picture === picture && maySee(audience, copy.to)),
  );
}

function signature({ keys }: LiveSession, uploader: Audience, stem: string): string {
  const token = keys.token('upload', `${uploader} ${stem}`);
  return Buffer.from(token, 'base64url').toString('hex').slice(0, PART_LENGTH);
}

/** Every picture that all were shown, or all the seats. The log is read once, and only as far as needed. */
class PastPictures {
  static readonly #held = new WeakMap<LiveSession, PastPictures>();

  static of(session: LiveSession): PastPictures {
    const pictures = this.#held.get(session) ?? new PastPictures(session);
    this.#held.set(session, pictures);
    return pictures;
  }

  readonly #shown = new Map<Id, 'all' | 'seats'>();
  #then: Session;
  #reading: Promise<void> | undefined;

  private constructor(private readonly session: LiveSession) {
    this.#then = blankSession(session.game);
  }

  async include(picture: Id, audience: Audience): Promise<boolean> {
    const isShown = () => maySee(audience, this.#shown.get(picture) ?? []);
    const last = this.session.head.session.ledger.seq;
    while (!isShown() && this.#then.ledger.seq < last) {
      this.#reading ??= this.#readOn().finally(() => (this.#reading = undefined));
      await this.#reading;
    }
    return isShown();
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
      const { characters, scene } = see(this.#then.game);
      for (const { portrait } of [...Object.values(characters), ...(scene?.people ?? [])]) {
        if (portrait) this.#shown.set(portrait, 'all');
      }
      this.#noteEntries(row);
      await pace();
    }
  }

  /** A scene stays in the feed with its picture, and a person's words with their face. */
  #noteEntries(row: Row): void {
    const { seenBy } = row;
    if (Array.isArray(seenBy)) return;

    const entries = narrateRow(this.session.game, row, seenBy === 'all' ? 'public' : ANY_SEAT);
    for (const { picture, kind, milestone } of entries) {
      const stays = kind === 'chat' || milestone === 'scene';
      if (picture && stays && this.#shown.get(picture) !== 'all') this.#shown.set(picture, seenBy);
    }
  }
}
