/* Rulings, and the votes that are opened on them. */

import { id, LIMITS, name, refuse, stored, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { isSame } from '../game/edit.ts';
import type { Command, Ruling } from '../game/game.ts';
import { event, news, type TablePlay } from './define.ts';
import { ballot, vote, type Seat, type Vote } from './state.ts';

export const GMS_CALL = refuse('gm_only', 'That is the GM’s call.', 'forbidden');

export const voteOpened = event(
  'vote.opened',
  {
    speaker: name,
    ofGm: z.boolean(),
    vote: vote.omit({ carried: true }),
  },
  {
    table: (table, { vote }) => void (table.votes[vote.id] = vote),
    narrate({ speaker, ofGm, vote }) {
      const { question, detail, amount } = vote;
      const suggested = suggestionIn(vote);
      const offer = suggested === undefined ? '' : ` Suggested: ${amountText(suggested, amount)}.`;
      return {
        ...news(`${speaker} ${ofGm ? 'asks the GM' : 'calls a vote'}: ${question}${offer}`),
        ...(detail && { detail }),
      };
    },
  },
);

export const voteTaken = event(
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
);

export const voteVotersChanged = event(
  'vote.votersChanged',
  { vote: id, voters: z.array(id), ballots: z.record(id, ballot) },
  {
    table(table, { vote: id, voters, ballots }) {
      const vote = table.votes[id];
      if (vote) Object.assign(vote, { voters, ballots });
    },
  },
);

export const voteCarried = event(
  'vote.carried',
  {
    vote: id,
    question: stored.wording,
    outcome: z.union([z.literal(true), z.int()]),
    verdict: stored.wording,
  },
  {
    table(table, event) {
      const vote = table.votes[event.vote];
      if (vote) vote.carried = event.outcome;
    },
    narrate: ({ question, verdict }) => news(`“${question}” ${verdict}`),
  },
);

export const voteClosed = event(
  'vote.closed',
  {
    vote: id,
    question: stored.wording,
    verdict: stored.wording,
    passed: z.literal(true).optional(),
  },
  {
    table: (table, { vote }) => void delete table.votes[vote],
    narrate: ({ vote, question, verdict, passed }) => ({
      ...news(`“${question}” ${verdict}`),
      ...(passed && { passes: vote }),
    }),
  },
);

export const voteEvents = [voteOpened, voteTaken, voteVotersChanged, voteCarried, voteClosed];

/** Carries out a ruling for the GM. A player's needs the GM's word or, without a GM, a vote. */
export function propose(play: TablePlay, command: Command, ruling: Ruling): Refusal | undefined {
  const { table, actor } = play;
  const proposer = actor.seat;
  if (actor.gm || proposer === null) return play.enact(command);

  const voters = votersFor(play, [proposer]);
  if (table.hasGm) {
    if (!ruling.askable) return GMS_CALL;
    return open(play, ruling, { proposer, command, voters, ballots: {} });
  }
  if (voters.length === 1) return play.enact(command);

  const own = ruling.amount ? suggestionIn({ command, amount: ruling.amount }) : true;
  const ballots = own === undefined ? {} : { [proposer]: own };
  return play.dryRun(command) ?? open(play, ruling, { proposer, command, voters, ballots });
}

/**
 * The GMs or else those present, with any seats that have taken part already. In play by post
 * nobody is ever present, so there every seat votes.
 */
export function votersFor({ table, online, timed }: TablePlay, takingPart: Id[]): Id[] {
  const votes = ({ id, gm }: Seat) =>
    table.hasGm ? gm : !timed || online.has(id) || takingPart.includes(id);
  return Object.values(table.seats)
    .filter(votes)
    .map(({ id }) => id);
}

function open(
  play: TablePlay,
  { question, detail = [], asShown, amount }: Ruling,
  { command, ...poll }: Pick<Vote, 'proposer' | 'command' | 'voters' | 'ballots'>,
): Refusal | undefined {
  const others = Object.values(play.table.votes);
  if (others.some((vote) => isSame(vote.command, command))) {
    return refuse('already_asked', 'That has been asked already, and waits for an answer.');
  }
  if (others.length >= LIMITS.openVotes) {
    return refuse(
      'too_many_votes',
      `${LIMITS.openVotes} questions are open already. Settle one first.`,
      'limit',
    );
  }

  const asked = {
    question,
    ...(detail.length > 0 && { detail }),
    ...(asShown && { asShown }),
    ...(amount && { amount }),
  };
  play.emit(
    voteOpened.of({
      speaker: play.sender,
      ofGm: play.table.hasGm,
      vote: { id: play.newId(), ...asked, ...poll, command: { ...command } },
    }),
  );
}

/** The amount in the command, as whoever asked had it. */
export function suggestionIn({
  command,
  amount,
}: Pick<Vote, 'command' | 'amount'>): number | undefined {
  const suggested: unknown = amount && Reflect.get(command, amount.field);
  return typeof suggested === 'number' ? suggested : undefined;
}

/** "30 mana" */
export function amountText(value: number, amount: Vote['amount']): string {
  return amount?.unit ? `${value} ${amount.unit}` : String(value);
}
