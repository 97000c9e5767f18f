import { LIMITS, type Accepted, type Envelope, type Problem } from '@roundkeeper/protocol';
import { narrateRow, revOf, type Head, type Row } from '@roundkeeper/rules/session';
import { clocksOf, isAnonymous, lapseOf } from '@roundkeeper/rules/table';
import type { Game } from '@roundkeeper/rules';
import { hash } from 'node:crypto';
import { BAD_TOKEN, Refused, tooLarge, type Logger } from '../../refused.ts';
import { audienceAt, isHonoured, seatOf, type Bearer } from '../access/bearer.ts';
import type { Keys } from '../access/keys.ts';
import { Frame, type Subscriber } from '../broadcasting/subscriber.ts';
import type { Costs } from './costs.ts';
import type { PendingCommand } from './writer.ts';

const FINGERPRINT_LENGTH = 12;
const LARGE_COMMAND_BYTES = 50_000;

const WAIT_IS_OVER: Problem = { code: 'stale', reason: 'wait_over', message: 'That wait is over.' };

export interface CommandServices {
  costs: Costs;
  onCommand?: ((outcome: string, seconds: number) => void) | undefined;
}

/** What it takes to send commands to a session. */
export interface WritableSession {
  readonly record: { id: string };
  readonly game: Game;
  readonly keys: Keys;
  readonly logger: Logger;
  readonly services: CommandServices;
  readonly head: Head;
  submit(pending: PendingCommand): void;
}

/** A seat's command over HTTP. */
export async function send(
  session: WritableSession,
  bearer: Bearer,
  sent: Envelope,
): Promise<Accepted> {
  const row = await submitted(session, (settle) => pendingOf(session, bearer, sent, settle));
  return answerOf(session, bearer, row);
}

/** A seat's command from a socket. The update that it causes is its answer, if there is one. */
export function sendFrom(session: WritableSession, subscriber: Subscriber, sent: Envelope): void {
  const sender = { subscriber, id: sent.id, answered: false };
  const pending = pendingOf(session, subscriber.bearer, sent, (outcome) => {
    if (sender.answered) return;
    const answer = 'code' in outcome ? outcome : answerOf(session, subscriber.bearer, outcome);
    subscriber.send(Frame.of(['answer', sent.id, answer]));
  });

  pending.sender = sender;
  session.submit(pending);
}

/** A command that only the server can build, for a bearer or else on its own authority. */
export function enact<Command extends { type: string }>(
  session: WritableSession,
  bearer: Bearer | undefined,
  id: string,
  command: Command,
): Promise<Row> {
  const { fingerprint, size } = measure(command);
  const seat = bearer?.seat ?? null;
  const { services, record } = session;

  return submitted(session, (settle) => ({
    key: session.keys.row(command.type, id),
    fingerprint,
    seat,
    meter: seat === null ? undefined : services.costs.meter(record.id, seat, command, size),
    isLarge: size > LARGE_COMMAND_BYTES,
    internal: true,
    commandAt: ({ session }) =>
      !bearer || isHonoured(session.table, bearer) ? { command } : BAD_TOKEN,
    settle,
  }));
}

/** Every process that holds the session sends this under the same key, so it happens once. */
export async function lapse(session: WritableSession, id: string): Promise<void> {
  const { game, keys, logger } = session;

  const outcome = await new Promise<Row | Problem>((settle) =>
    session.submit({
      key: keys.row('clock.lapse', id),
      fingerprint: '',
      seat: null,
      internal: true,
      commandAt({ gm }) {
        const clock = clocksOf(game, gm).find((clock) => clock.id === id);
        return clock ? { command: lapseOf(game, gm, clock) } : WAIT_IS_OVER;
      },
      settle,
    }),
  );
  if ('code' in outcome && outcome.code !== 'stale' && outcome.code !== 'unavailable') {
    logger.error({ clock: id, ...outcome }, 'a wait could not lapse');
  }
}

function pendingOf(
  { keys, services, record }: WritableSession,
  bearer: Bearer,
  { id, command }: Envelope,
  settle: PendingCommand['settle'],
): PendingCommand {
  const started = performance.now();
  const seat = seatOf(bearer);
  const { fingerprint, size } = measure(command);
  const meter = services.costs.meter(record.id, seat, command, size);

  // No token is stored, so not even the host can work back from this key to a seat.
  const source = isAnonymous(command) && bearer.access === 'seat' ? bearer.token : seat;

  return {
    key: keys.row(source, id),
    fingerprint,
    seat,
    meter,
    isLarge: size > LARGE_COMMAND_BYTES,
    commandAt: ({ session }) => (isHonoured(session.table, bearer) ? { command } : BAD_TOKEN),
    settle(outcome) {
      settle(outcome);
      const seconds = (performance.now() - started) / 1000;
      services.onCommand?.('code' in outcome ? outcome.code : 'accepted', seconds);
    },
  };
}

function submitted(
  session: WritableSession,
  build: (settle: PendingCommand['settle']) => PendingCommand,
): Promise<Row> {
  return new Promise((resolve, reject) => {
    session.submit(
      build((outcome) => ('code' in outcome ? reject(new Refused(outcome)) : resolve(outcome))),
    );
  });
}

function answerOf({ game, head }: WritableSession, { seat }: Bearer, row: Row): Accepted {
  const { table, ledger } = head.session;
  const audience = audienceAt(table, seat);

  // An anonymous row does not hold its sender's revision, which would give the sender away.
  const rev = row.seat === null ? revOf(ledger, audience) : row.rev;
  return { rev, feed: narrateRow(game, row, audience) };
}

/** Tells a resend from another command under the same id, whatever the order of its fields. */
function measure(command: object): { fingerprint: string; size: number } {
  const text = canonical(command, 1);
  const size = Buffer.byteLength(text);
  if (size > LIMITS.commandBytes) {
    throw new Refused(tooLarge(LIMITS.commandBytes));
  }

  const fingerprint = hash('sha256', text, 'base64url').slice(0, FINGERPRINT_LENGTH);
  return { fingerprint, size };
}

function canonical(value: unknown, depth: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (depth > LIMITS.nesting) {
    throw Refused.as(
      'nested_too_deep',
      `A command may nest at most ${LIMITS.nesting} levels deep.`,
      'limit',
    );
  }
  if (Buffer.isBuffer(value)) {
    throw Refused.as('not_json', 'A command is JSON, with no binary.', 'invalid');
  }
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth + 1)).join()}]`;

  const fields = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(Reflect.get(value, key), depth + 1)}`);
  return `{${fields.join()}}`;
}
