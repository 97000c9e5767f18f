/* What becomes of an open vote: by its ballots, by the GM's answer, or because the table changed. */

import { id, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { isSame } from '../game/edit.ts';
import type { Board, Command } from '../game/game.ts';
import { stringsIn } from '../game/fields.ts';
import { memoize } from '../game/memoize.ts';
import { fixed, plain } from '../game/passages.ts';
import { command, type TablePlay } from './define.ts';
import { ballot, VERDICTS, type Vote } from './state.ts';
import {
  GMS_CALL,
  voteCarried,
  voteClosed,
  votersFor,
  voteTaken,
  voteVotersChanged,
} from './votes.ts';

/** Yes, or the amount chosen. */
type Approval = true | number;

const NO_SUCH_VOTE = refuse('no_such_vote', 'That vote is over.', 'not_found');
const DECIDED = refuse(
  'vote_decided',
  'That is agreed already, and is done as soon as play can go on.',
  'stale',
);

export const voteCommands = [
  command(
    'vote.cast',
    { vote: id, ballot },
    {
      access: 'seat',
      decide(play, { vote: id, ballot }) {
        const { seat } = play.actor;
        const vote = play.table.votes[id];
        if (!vote || seat === null) return NO_SUCH_VOTE;
        if (vote.carried !== undefined) return DECIDED;

        const spoilt = checkBallot(vote, ballot);
        if (spoilt) return spoilt;
        if (play.table.hasGm) return play.actor.gm ? answerAsGm(play, vote, ballot) : GMS_CALL;

        play.emit(voteTaken.of({ vote: id, seat, ballot }));
        return count(play, play.table.votes[id] ?? vote, false);
      },
    },
  ),
  command(
    'vote.withdraw',
    { vote: id },
    {
      access: 'seat',
      decide(play, { vote: id }) {
        const vote = play.table.votes[id];
        if (!vote) return NO_SUCH_VOTE;
        if (vote.proposer !== play.actor.seat && !play.actor.gm) {
          return refuse(
            'not_your_vote',
            'Only whoever called a vote can withdraw it.',
            'forbidden',
          );
        }
        close(play, vote, VERDICTS.withdrawn);
      },
    },
  ),
  command(
    'vote.close',
    { vote: id },
    {
      access: 'keys',
      internal: true,
      decide(play, { vote: id }) {
        const vote = play.table.votes[id];
        return vote ? count(play, vote, true) : NO_SUCH_VOTE;
      },
    },
  ),
];

function checkBallot({ amount }: Vote, ballot: boolean | number): Refusal | undefined {
  if (ballot === false) return;
  if (!amount) {
    return ballot === true ? undefined : refuse('bad_ballot', 'Vote yes or no.', 'invalid');
  }

  if (typeof ballot !== 'number' || ballot < amount.min || ballot > amount.max) {
    return refuse(
      'bad_ballot',
      `Vote for a number from ${amount.min} to ${amount.max}, or no.`,
      'invalid',
    );
  }
}

/**
 * What a vote has decided: carried or not, or the amount chosen. Undefined while it could still go
 * either way. When time is up, only the ballots cast count.
 */
function outcomeOf(vote: Vote, timeIsUp: boolean): boolean | number | undefined {
  const ballots = Object.values(vote.ballots);
  const voters = timeIsUp ? ballots.length : vote.voters.length;

  // Whoever names an amount is in favour, even if it is 0.
  const ayes = ballots.filter((ballot) => ballot !== false);
  if ((ballots.length - ayes.length) * 2 >= voters) return false;

  if (vote.amount) return ballots.length < voters ? undefined : mostPopular(ayes.map(Number));
  return ayes.length * 2 > voters ? true : undefined;
}

/** The amount named most often or, on a tie, the median of all, rounded up. */
function mostPopular(amounts: number[]): number {
  const support = (amount: number) => amounts.filter((other) => other === amount).length;
  const most = Math.max(...amounts.map(support));
  const [leader = 0, ...rivals] = new Set(amounts.filter((amount) => support(amount) === most));
  if (rivals.length === 0) return leader;

  const sorted = amounts.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.ceil(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
}

function count(play: TablePlay, vote: Vote, timeIsUp: boolean): Refusal | undefined {
  const outcome = outcomeOf(vote, timeIsUp);
  if (outcome === undefined) return;
  if (outcome === false) return void close(play, vote, `${VERDICTS.table.no}.`);
  return carry(play, vote, outcome);
}

function answerAsGm(play: TablePlay, vote: Vote, ballot: boolean | number): Refusal | undefined {
  if (ballot === false) return void close(play, vote, `${VERDICTS.gm.no}.`);

  if (play.game.heldUp?.(play.state)) return carry(play, vote, ballot);

  // A refusal leaves the request open, so that the GM can clear the way or name another amount.
  return pass(play, vote, commandOf(vote, ballot), `${answerOf(play, ballot)}.`);
}

function close(play: TablePlay, { id, question }: Vote, verdict: string): void {
  play.emit(voteClosed.of({ vote: id, question, verdict }));
}

function pass(
  play: TablePlay,
  { id, question }: Vote,
  command: Command,
  verdict: string,
): Refusal | undefined {
  play.emit(voteClosed.of({ vote: id, question, verdict, passed: true }));
  return play.enactVote(command);
}

/** Play goes on while a vote runs, so what was asked may have to wait, or be no longer possible. */
function carry(play: TablePlay, vote: Vote, outcome: Approval): Refusal | undefined {
  const { id, question, carried } = vote;
  const command = commandOf(vote, outcome);
  const answer = answerOf(play, outcome);

  const hold = rewinds(vote) ? undefined : play.game.heldUp?.(play.state);
  const refusal = hold && play.game.interrupts?.(command) ? hold : play.dryRun(command);
  if (!refusal) {
    return pass(play, vote, command, carried === undefined ? `${answer}.` : VERDICTS.waitIsOver);
  }

  if (!hold) return void close(play, vote, `${answer}, ${VERDICTS.tooLate} ${refusal.message}`);
  if (carried !== undefined) return;

  const verdict = `${answer}, ${VERDICTS.heldUp} ${hold.message}`;
  play.emit(voteCarried.of({ vote: id, question, outcome, verdict }));
}

function answerOf({ table }: TablePlay, outcome: Approval): string {
  const { says, yes } = table.hasGm ? VERDICTS.gm : VERDICTS.table;
  return outcome === true ? yes : `${says} ${outcome}`;
}

function commandOf({ command, amount }: Vote, outcome: Approval): Command {
  return amount ? { ...command, [amount.field]: outcome } : command;
}

/** Ends every command: brings the open votes in line with the seats and the game that it leaves. */
export function reviewVotes(play: TablePlay): Refusal | undefined {
  const votes = Object.values(play.table.votes);
  if (votes.length === 0) return;

  // A rewind goes first, or it would wipe out what the others had just done.
  const ids = votes.toSorted((a, b) => Number(rewinds(b)) - Number(rewinds(a))).map(({ id }) => id);
  const { state } = play;
  for (const id of ids) {
    dropIfOvertaken(play, id);
    const refusal = review(play, id);
    if (refusal) return refusal;
  }
  // One that was carried out just now may have overtaken those before it.
  if (play.state !== state) for (const id of ids) dropIfOvertaken(play, id);
}

/** The row that a vote would return the game to, if it is on an undo. */
export function pointOf({ command }: Vote): number | undefined {
  return command.type === 'rewind.restore' && 'seq' in command ? Number(command.seq) : undefined;
}

function rewinds(vote: Vote): boolean {
  return pointOf(vote) !== undefined;
}

function review(play: TablePlay, id: Id): Refusal | undefined {
  const { table, before } = play;
  const vote = table.votes[id];
  if (!vote) return;
  if (vote.carried !== undefined) {
    return play.state === before.game ? undefined : carry(play, vote, vote.carried);
  }

  const paceChanged = table.settings.timed !== before.table.settings.timed;
  if (!paceChanged && table.seats === before.table.seats) return;
  if (table.hasGm || paceChanged) callVoters(play, vote);

  // A row holds one rewind at most. Another is counted at its next ballot, or when its time is up.
  const mustWait = rewinds(vote) && table.rewinds !== before.table.rewinds;
  const current = play.table.votes[id];
  return table.hasGm || mustWait || !current ? undefined : count(play, current, false);
}

/** Once there is a GM, the table's ballots count for nothing. A change of pace keeps them. */
function callVoters(play: TablePlay, vote: Vote): void {
  const voters = votersFor(play, [vote.proposer, ...Object.keys(vote.ballots)]);
  const passesToGm = play.table.hasGm && !play.before.table.hasGm;
  if (!passesToGm && voters.join() === vote.voters.join()) return;

  const ballots = passesToGm ? {} : vote.ballots;
  play.emit(voteVotersChanged.of({ vote: vote.id, voters, ballots }));
}

function dropIfOvertaken(play: TablePlay, id: Id): void {
  const vote = play.table.votes[id];
  if (!vote) return;

  const reason =
    seatGone(play, vote) ??
    subjectChanged(play, vote) ??
    play.game.overtakes?.(play.before.game, play.state, vote.command);
  if (reason) close(play, vote, fixed(`Dropped: ${reason}.`));
}

function seatGone({ table }: TablePlay, { proposer, command, carried }: Vote): string | undefined {
  if (carried === undefined && !table.seats[proposer]) return 'whoever asked has left';
  if ('seat' in command && !table.seats[String(command.seat)]) return 'that player has left';
}

/** A command can be as large as 250 sheets, and its vote is reviewed after every move. */
const textsOf = memoize((command: Command) => stringsIn(command));

function subjectChanged(play: TablePlay, vote: Vote): string | undefined {
  const { game, state, table, before } = play;
  if (state.characters === before.game.characters) return;

  const texts = textsOf(vote.command);
  const changed = Object.values(before.game.characters).filter(
    (was) => !was.hidden && texts.has(was.id) && state.characters[was.id] !== was,
  );
  // Somebody who has gone into hiding has left, for all that the table knows.
  if (changed.some(({ id }) => !isInTheOpen(state, id))) return 'that character has left';
  if (changed.length === 0 || !vote.asShown) return;

  const proposer = { seat: vote.proposer, gm: false, tableHasGm: table.hasGm };
  const now = game.ruling(game.view(state, 'public'), vote.command, proposer);
  if (now && !isSame(plain(now.detail ?? []), plain(vote.detail ?? []))) {
    return 'that has changed since it was asked';
  }
}

function isInTheOpen({ characters }: Board, id: Id): boolean {
  return Object.hasOwn(characters, id) && !characters[id]?.hidden;
}
