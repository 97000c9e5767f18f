import { LIMITS, id, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { hashSeed } from '../dice/index.ts';
import { command, event, namedSeat, news, type TablePlay } from './define.ts';
import { NO_SUCH_SEAT, changeSeat, seatAt } from './seats.ts';
import type { Table } from './state.ts';

const tokenHash = z.string();
const invite = z.enum(['player', 'spectator']);

const NO_SUCH_RETURN = refuse('no_such_return', 'That request is no longer waiting.', 'not_found');

/** 48 bits, which is a safe integer. */
const GENERATION_DIGITS = 12;

/** After a restore, counting on would give the invites that were issued after the backup. */
export function nextGeneration({ invites, restore }: Table, which: z.infer<typeof invite>): number {
  if (!restore) return invites[which] + 1;
  return parseInt(hashSeed(`${restore.id} ${invites[which]}`).slice(0, GENERATION_DIGITS), 16);
}

const tableInviteReplaced = event(
  'table.inviteReplaced',
  { invite, generation: z.int().nonnegative().optional() },
  {
    table(table, { invite, generation }) {
      table.invites[invite] = generation ?? table.invites[invite] + 1;
    },
    narrate: ({ invite }) => news(`The ${invite} invite was replaced. The old link is dead.`),
  },
);

const seatRekeyed = event(
  'seat.rekeyed',
  { ...namedSeat, tokenHash },
  {
    table: (table, { seat, tokenHash }) => changeSeat(table, seat, { tokenHash }),
    narrate: ({ name }) => news(`${name}’s seat moved to a new device.`),
  },
);

const returnAsked = event(
  'return.asked',
  { ...namedSeat, id, tokenHash },
  {
    table(table, { id, seat, tokenHash }) {
      table.returns[id] = { id, seat, tokenHash };
    },
    narrate: ({ name }) => news(`Somebody asks to return to ${name}’s seat.`),
  },
);

const returnAnswered = event(
  'return.answered',
  { id },
  {
    table(table, { id }) {
      delete table.returns[id];
    },
  },
);

/** The ways in: invites, a seat's token, and a player's return without one. */
export const keyEvents = [tableInviteReplaced, seatRekeyed, returnAsked, returnAnswered];

export const keyCommands = [
  command(
    'table.replaceInvite',
    { invite },
    {
      access: 'keys',
      decide(play, { invite }) {
        const generation = nextGeneration(play.table, invite);
        play.emit(tableInviteReplaced.of({ invite, generation }));
        if (invite !== 'player') return;

        // Each of these was made with the old invite.
        for (const id of Object.keys(play.table.returns)) play.emit(returnAnswered.of({ id }));
      },
    },
  ),
  command(
    'seat.rekey',
    { seat: id, tokenHash },
    {
      access: 'keys',
      internal: true,
      decide: (play, { seat, tokenHash }) => rekey(play, seat, tokenHash),
    },
  ),
  command(
    'return.ask',
    { seat: id, tokenHash },
    {
      access: 'seat',
      internal: true,
      decide(play, { seat, tokenHash }) {
        const name = seatAt(play.table, seat)?.name;
        if (name === undefined) return NO_SUCH_SEAT;
        if (Object.keys(play.table.returns).length >= LIMITS.waitingReturns) {
          return refuse(
            'too_many_returns',
            'Too many people are waiting for approval. Ask the host.',
            'limit',
          );
        }
        play.emit(returnAsked.of({ id: play.newId(), seat, name, tokenHash }));
      },
    },
  ),
  command(
    'return.withdraw',
    { tokenHash },
    {
      access: 'seat',
      internal: true,
      decide(play, { tokenHash }) {
        const request = Object.values(play.table.returns).find(
          (asked) => asked.tokenHash === tokenHash,
        );
        if (!request) return NO_SUCH_RETURN;
        play.emit(returnAnswered.of({ id: request.id }));
      },
    },
  ),
  command(
    'return.answer',
    { id, approve: z.boolean() },
    {
      access: 'keys',
      decide(play, { id, approve }) {
        const request = play.table.returns[id];
        if (!request) return NO_SUCH_RETURN;

        play.emit(returnAnswered.of({ id }));
        if (approve) return rekey(play, request.seat, request.tokenHash);
      },
    },
  ),
];

function rekey(play: TablePlay, id: Id, tokenHash: string): Refusal | undefined {
  const seat = seatAt(play.table, id);
  if (!seat) return NO_SUCH_SEAT;
  if (seat.host && play.actor.seat !== null && play.actor.seat !== id) {
    return refuse('host_only', 'Only the host can move the host’s seat.', 'forbidden');
  }
  play.emit(seatRekeyed.of({ seat: id, name: seat.name, tokenHash }));
}
