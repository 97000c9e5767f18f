import type { Accepted, Envelope, Problem } from '@roundkeeper/protocol';
import { narrateRow, revOf, type Row } from '@roundkeeper/rules/session';
import { clocksOf, isAnonymous, lapseOf } from '@roundkeeper/rules/table';
import { audienceAt, isHonoured, seatOf, type Bearer } from './bearer.ts';
import { measure } from './fingerprint.ts';
import type { Guest } from './guest.ts';
import { Parcel } from './listener.ts';
import type { Order } from './order.ts';
import { BAD_TOKEN, Refused } from './refused.ts';
import type { LiveSession } from './session.ts';

/** A long command counts against its seat's rate as several. */
const CHARACTERS_PER_COMMAND = 20_000;

const TOO_FAST: Problem = {
  code: 'rate_limited',
  message: 'This seat is sending commands too fast. Wait a moment.',
};
const WAIT_IS_OVER: Problem = { code: 'stale', message: 'That wait is over.' };

/** A seat's command over HTTP. */
export async function send(
  session: LiveSession,
  bearer: Bearer,
  sent: Envelope,
): Promise<Accepted> {
  const row = await carriedOut(session, (settle) => orderOf(session, bearer, sent, settle));
  return answerOf(session, bearer, row);
}

/** A seat's command from a socket. The update that it causes is its answer, if there is one. */
export function sendFrom(session: LiveSession, guest: Guest, sent: Envelope): void {
  const asker = { guest, id: sent.id, answered: false };
  const order = orderOf(session, guest.bearer, sent, (outcome) => {
    if (asker.answered) return;
    const answer = 'code' in outcome ? outcome : answerOf(session, guest.bearer, outcome);
    guest.send(Parcel.of(['answer', sent.id, answer]));
  });

  order.asker = asker;
  session.submit(order);
}

/** A command that only the server can build, for a bearer or else on its own authority. */
export function enact<Command extends { type: string }>(
  session: LiveSession,
  bearer: Bearer | undefined,
  id: string,
  command: Command,
): Promise<Row> {
  return carriedOut(session, (settle) => ({
    key: session.keys.row(command.type, id),
    fingerprint: measure(command).fingerprint,
    seat: bearer?.seat ?? null,
    internal: true,
    commandAt: ({ session }) =>
      !bearer || isHonoured(session.table, bearer) ? { command } : BAD_TOKEN,
    settle,
  }));
}

/** Every process that holds the session sends this under the same key, so it happens once. */
export async function lapse(session: LiveSession, id: string): Promise<void> {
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

function orderOf(
  { keys, house, record }: LiveSession,
  bearer: Bearer,
  { id, command }: Envelope,
  settle: Order['settle'],
): Order {
  const started = performance.now();
  const seat = seatOf(bearer);
  const { fingerprint, size } = measure(command);

  const cost = Math.ceil(size / CHARACTERS_PER_COMMAND);
  if (house.commandRate?.allows(record.id + seat, cost) === false) throw new Refused(TOO_FAST);

  // No token is stored, so not even the host can work back from this key to a seat.
  const sender = isAnonymous(command) && bearer.access === 'seat' ? bearer.token : seat;

  return {
    key: keys.row(sender, id),
    fingerprint,
    seat,
    commandAt: ({ session }) => (isHonoured(session.table, bearer) ? { command } : BAD_TOKEN),
    settle(outcome) {
      settle(outcome);
      const seconds = (performance.now() - started) / 1000;
      house.onCommand?.('code' in outcome ? outcome.code : 'accepted', seconds);
    },
  };
}

function carriedOut(session: LiveSession, order: (settle: Order['settle']) => Order): Promise<Row> {
  return new Promise((resolve, reject) => {
    session.submit(
      order((outcome) => ('code' in outcome ? reject(new Refused(outcome)) : resolve(outcome))),
    );
  });
}

function answerOf({ game, head }: LiveSession, { seat }: Bearer, row: Row): Accepted {
  const { table, ledger } = head.session;
  const audience = audienceAt(table, seat);

  // An anonymous row does not hold its sender's revision, which would give the sender away.
  const rev = row.seat === null ? revOf(ledger, audience) : row.rev;
  return { rev, feed: narrateRow(game, row, audience) };
}
