import { id, name, refuse, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { command, event, news } from './define.ts';
import { GMS_CALL } from './rulings.ts';
import type { Vote } from './state.ts';
import { amountText, suggestionIn } from './tally.ts';
import { answerAsGm, close, count } from './verdicts.ts';

const ballot = z.union([z.boolean(), z.int()]);
const NO_SUCH_VOTE = refuse('That vote is over.', 'not_found');
const DECIDED = refuse('That is agreed already, and is done as soon as play can go on.', 'stale');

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
        asShown: z.literal(true).optional(),
        amount: z
          .object({ field: z.string(), min: z.int(), max: z.int(), unit: z.string().optional() })
          .optional(),
        proposer: id,
        command: z.looseObject({ type: z.string() }),
        voters: z.array(id),
        ballots: z.record(id, ballot),
      }),
    },
    {
      table: (table, { vote }) => void (table.votes[vote.id] = vote),
      narrate({ speaker, ofGm, vote }) {
        const { question, detail, amount } = vote;
        const suggested = suggestionIn(vote);
        const offer =
          suggested === undefined ? '' : ` Suggested: ${amountText(suggested, amount)}.`;
        return {
          ...news(`${speaker} ${ofGm ? 'asks the GM' : 'calls a vote'}: ${question}${offer}`),
          ...(detail && { detail }),
        };
      },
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
    'vote.votersChanged',
    { vote: id, voters: z.array(id), ballots: z.record(id, ballot) },
    {
      table(table, { vote: id, voters, ballots }) {
        const vote = table.votes[id];
        if (vote) Object.assign(vote, { voters, ballots });
      },
    },
  ),
  event(
    'vote.carried',
    {
      vote: id,
      question: z.string(),
      outcome: z.union([z.literal(true), z.int()]),
      verdict: z.string(),
    },
    {
      table(table, event) {
        const vote = table.votes[event.vote];
        if (vote) vote.carried = event.outcome;
      },
      narrate: ({ question, verdict }) => news(`“${question}” ${verdict}`),
    },
  ),
  event(
    'vote.closed',
    { vote: id, question: z.string(), verdict: z.string(), passed: z.literal(true).optional() },
    {
      table: (table, { vote }) => void delete table.votes[vote],
      narrate: ({ vote, question, verdict, passed }) => ({
        ...news(`“${question}” ${verdict}`),
        ...(passed && { passes: vote }),
      }),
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
        if (vote.carried !== undefined) return DECIDED;

        const spoilt = checkBallot(vote, ballot);
        if (spoilt) return spoilt;
        if (play.table.hasGm) return play.actor.gm ? answerAsGm(play, vote, ballot) : GMS_CALL;

        play.emit({ type: 'vote.taken', vote: id, seat, ballot });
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
          return refuse('Only whoever called a vote can withdraw it.', 'forbidden');
        }
        close(play, vote, 'Withdrawn.');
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
  if (!amount) return ballot === true ? undefined : refuse('Vote yes or no.', 'invalid');

  if (typeof ballot !== 'number' || ballot < amount.min || ballot > amount.max) {
    return refuse(`Vote for a number from ${amount.min} to ${amount.max}, or no.`, 'invalid');
  }
}
