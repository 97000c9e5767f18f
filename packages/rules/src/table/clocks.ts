import type { Id } from '@roundkeeper/protocol';
import type { Game, Wait } from '../game/game.ts';
import { stamp, type Sent } from './moves.ts';
import type { SessionView } from './view.ts';

const SECONDS_TO_VOTE = 60;

/** A wait whose time is running. Its id is also that of the command that it turns into. */
export type Clock = { id: string; kind: Wait['kind']; seconds: number } & (
  { wait: Wait; vote?: never } | { vote: Id; wait?: never }
);

/** The clocks that run in this view. Automatic ones also need somebody to be connected. */
export function clocksOf(game: Pick<Game, 'waits'>, view: SessionView): Clock[] {
  const { timed, paused, rewinds, votes, hasGm } = view.table;
  const clocks: Clock[] = [];

  for (const wait of paused === null ? game.waits(view.game) : []) {
    if (wait.kind === 'deadline' && !timed) continue;
    // An undo brings back waits that have lapsed once, and they must be able to lapse again. An
    // automatic move waits afresh after every move, so that people can follow.
    const era = wait.kind === 'automatic' ? view.step : rewinds;
    clocks.push({ id: `${era}/${wait.id}`, kind: wait.kind, seconds: wait.seconds, wait });
  }
  for (const { id: vote, carried } of timed && !hasGm ? Object.values(votes) : []) {
    if (carried !== undefined) continue;
    clocks.push({ id: `vote/${vote}`, kind: 'deadline', seconds: SECONDS_TO_VOTE, vote });
  }
  return clocks;
}

/** What the server sends, as an internal command from no seat, when a clock runs out. */
export function lapseOf(game: Game, gmView: SessionView, clock: Clock): Sent {
  if (clock.wait) return stamp(gmView, game.lapse(gmView.game, clock.wait));

  const command = { type: 'vote.close', vote: clock.vote };
  return command;
}
