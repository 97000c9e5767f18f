import { LIMITS, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import type { Command, Ruling } from '../game/game.ts';
import type { TablePlay } from './define.ts';
import type { Seat, Vote } from './state.ts';
import { suggestionIn } from './tally.ts';

export const GMS_CALL = refuse('That is the GM’s call.', 'forbidden');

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
  return play.rehearse(command) ?? open(play, ruling, { proposer, command, voters, ballots });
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
  if (others.some((vote) => JSON.stringify(vote.command) === JSON.stringify(command))) {
    return refuse('That has been asked already, and waits for an answer.');
  }
  if (others.length >= LIMITS.openVotes) {
    return refuse(`${LIMITS.openVotes} questions are open already. Settle one first.`, 'limit');
  }

  const asked = {
    question,
    ...(detail.length > 0 && { detail }),
    ...(asShown && { asShown }),
    ...(amount && { amount }),
  };
  play.emit({
    type: 'vote.opened',
    speaker: play.sender,
    ofGm: play.table.hasGm,
    vote: { id: play.newId(), ...asked, ...poll, command: { ...command } },
  });
}
