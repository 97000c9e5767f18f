import type { CreatedSession } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules';
import { execute, headOf, NO_PAST, type Commit, type Session } from '@roundkeeper/rules/session';
import { randomBytes } from 'node:crypto';
import { Refused } from '../../refused.ts';
import type { NewSession } from '../../store/index.ts';
import { hashToken, hmac, Keys, randomToken } from '../access/keys.ts';

/** The id, secret and host's token of a session that is being begun or imported. */
export class SessionCreation {
  readonly record: NewSession;
  readonly #keys: Keys;
  readonly #token = randomToken();

  constructor(
    private readonly game: Game,
    secret = randomBytes(32).toString('hex'),
  ) {
    const id = randomBytes(8).toString('hex');
    this.record = { id, game: game.id, secret, created: Date.now(), trial: false };
    this.#keys = new Keys(secret);
  }

  /** Decides the row that gives the host the new token. The caller stores it. */
  open(
    session: Session,
    command: { type: 'session.begin' | 'session.import'; [field: string]: unknown },
  ): Commit {
    const { game } = this;
    const request = {
      key: this.#keys.row(command.type, ''),
      fingerprint: '',
      seat: null,
      internal: true,
      command: { ...command, tokenHash: hashToken(this.#token) },
    };
    const world = {
      now: Date.now(),
      online: new Set<string>(),
      hmac,
      seed: this.#keys.seed,
      past: NO_PAST,
    };

    const outcome = execute(game, headOf(game, session), request, world);
    if ('code' in outcome) throw new Refused(outcome);
    return outcome;
  }

  /** What its creator is answered with. */
  answer({ head }: Commit): CreatedSession {
    const { seats, invites } = head.session.table;
    const host = Object.values(seats).find(({ host }) => host);
    if (!host) {
      throw Refused.as('damaged_export', 'Nobody holds the keys to this session.', 'invalid');
    }

    const { id } = this.record;
    return { id, seat: host.id, token: this.#token, invites: this.#keys.invites(invites) };
  }
}
