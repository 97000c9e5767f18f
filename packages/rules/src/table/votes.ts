import { id, name, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Board, Command } from '../game/game.ts';
import { textsIn } from '../game/prose.ts';
import { command, event, news, type TablePlay } from './define.ts';
import { GMS_CALL } from './rulings.ts';
import type { Vote } from './state.ts';
import { outcomeOf } from './tally.ts';

const ballot = z.union([z.boolean(), z.int()]);
const NO_SUCH_VOTE = refuse('That vote is over.', 'not_found');

export const voteEvents = [
  event(
    'vote.opened',
    {
      speaker: name,
      ofGm: z.boolean(),
      vote: z.object({
        id,
        question: z.string(),
        detail: z.array(z.string()).optional(),
        amount: z.object({ field: z.string(), min: z.int(), max: z.int() }).optional(),
        proposer: id,
        command: z.looseObject({ type: z.string() }),
        voters: z.array(id),
        ballots: z.record(id, ballot),
      }),
    },
    {
      table: (table, { vote }) => void (table.votes[vote.id] = vote),
      narrate: ({ speaker, ofGm, vote: { question, detail } }) => ({
        ...news(`${speaker} ${ofGm ? 'asks the GM' : 'calls a vote'}: ${question}`),
        ...(detail && { detail }),
      }),
    },
  ),
  event(
    'vote.taken',
    { vote: id, seat: id, ballot },
    {
      table(table, event) {
        const vote = table.votes[event.vote];
        if (!vote) return;
        if (!vote.voters.includes(event.seat)) vote.voters.push(event.seat);
        vote.ballots[event.seat] = event.ballot;
      },
    },
  ),
  event(
    'vote.closed',
    { vote: id, question: z.string(), verdict: z.string() },
    {
      table: (table, { vote }) => void delete table.votes[vote],
      narrate: ({ question, verdict }) => news(`“${question}” ${verdict}`),
    },
  ),
];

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

        const turnedDown = play.table.hasGm && ballot === false;
        const spoilt = turnedDown ? undefined : checkBallot(vote, ballot);
        if (spoilt) return spoilt;
        if (play.table.hasGm) return answerAsGm(play, vote, ballot);

        play.emit({ type: 'vote.taken', vote: id, seat, ballot });
        return count(play, id, false);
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
          return refuse('Only whoever called a vote can withdraw it.', 'forbidden');
        }
        close(play, vote, 'Withdrawn.');
      },
    },
  ),
  command(
    'vote.close',
    { vote: id },
    { access: 'keys', internal: true, decide: (play, { vote }) => count(play, vote, true) },
  ),
];

function checkBallot({ amount }: Vote, ballot: boolean | number): Refusal | undefined {
  if (!amount)
    return typeof ballot === 'boolean' ? undefined : refuse('Vote yes or no.', 'invalid');

  if (typeof ballot !== 'number' || ballot < amount.min || ballot > amount.max) {
    return refuse(`Vote for a number from ${amount.min} to ${amount.max}.`, 'invalid');
  }
}

function count(play: TablePlay, id: Id, timeIsUp: boolean): Refusal | undefined {
  const vote = play.table.votes[id];
  if (!vote) return NO_SUCH_VOTE;

  const outcome = outcomeOf(vote, timeIsUp);
  if (outcome === undefined) return;
  if (outcome === false) return void close(play, vote, 'The table says no.');

  const command = commandOf(vote, outcome);
  const answer = `The table says ${outcome === true ? 'yes' : outcome}`;

  // Play goes on while a vote runs, so what was asked may no longer be possible.
  const overtaken = play.rehearse(command);
  if (overtaken) return void close(play, vote, `${answer}, but too late: ${overtaken.message}`);

  close(play, vote, `${answer}.`);
  return play.enact(command);
}

function answerAsGm(play: TablePlay, vote: Vote, ballot: boolean | number): Refusal | undefined {
  if (!play.actor.gm) return GMS_CALL;
  if (ballot === false) return void close(play, vote, 'The GM says no.');

  close(play, vote, `The GM says ${ballot === true ? 'yes' : ballot}.`);
  return play.enact(commandOf(vote, ballot));
}

/** A question about somebody who has left, or gone into hiding, can no longer be answered. */
export function closeOvertaken(play: TablePlay): void {
  const isThere = ({ characters }: Board, id: string) =>
    characters[id] !== undefined && !characters[id].hidden;

  const votes = Object.values(play.table.votes);
  if (votes.length === 0) return;

  const { game: before } = play.before;
  const left = Object.keys(before.characters).filter(
    (id) => isThere(before, id) && !isThere(play.state, id),
  );
  if (left.length === 0) return;

  for (const vote of votes) {
    if ([...textsIn(vote.command)].some(({ text }) => left.includes(text))) {
      close(play, vote, 'Dropped: that character has left.');
    }
  }
}

function commandOf({ command, amount }: Vote, outcome: true | number): Command {
  return amount ? { ...command, [amount.field]: outcome } : command;
}

function close(play: TablePlay, { id, question }: Vote, verdict: string): void {
  play.emit({ type: 'vote.closed', vote: id, question, verdict });
}
