import { LIMITS, id, name, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Actor } from '../game/play.ts';
import { phrase } from '../game/passages.ts';
import { command, event, namedSeat, news, type Access, type TablePlay } from './define.ts';
import { distinctName, namedSeats, namesake, soundsOfficial } from './names.ts';
import { holdsKeys } from './holds-keys.ts';
import { nextSeatId, type Seat, type Table } from './state.ts';

export const NO_SUCH_SEAT = refuse(
  'no_such_seat',
  'There is no such seat at this table.',
  'not_found',
);

const tokenHash = z.string();

export const seatJoined = event(
  'seat.joined',
  { ...namedSeat, gm: z.boolean(), host: z.boolean(), tokenHash },
  {
    table(table, { seat, name, gm, host, tokenHash }) {
      table.seats[seat] = { id: seat, name, gm, host, muted: false, tokenHash };
      table.numbered.seats += 1;
      table.hasGm ||= gm;
      table.trial &&= host;
    },
    narrate: ({ name }) => news(`${name} took a seat.`),
  },
);

const seatRenamed = event(
  'seat.renamed',
  { ...namedSeat, was: name },
  {
    table: (table, { seat, name }) => changeSeat(table, seat, { name }),
    narrate: ({ name, was }) => news(`${was} is now called ${name}.`),
  },
);

const seatMuted = event(
  'seat.muted',
  { ...namedSeat, muted: z.boolean() },
  {
    table: (table, { seat, muted }) => changeSeat(table, seat, { muted }),
    narrate: ({ name, muted }) => news(muted ? `${name} is muted.` : `${name} can speak again.`),
  },
);

const seatRemoved = event('seat.removed', namedSeat, {
  table(table, { seat }) {
    delete table.seats[seat];
    for (const request of Object.values(table.returns)) {
      if (request.seat === seat) delete table.returns[request.id];
    }
    for (const vote of Object.values(table.votes)) {
      vote.voters = vote.voters.filter((voter) => voter !== seat);
      delete vote.ballots[seat];
    }
  },
  board(board, { seat }) {
    for (const character of Object.values(board.characters)) {
      if (character.owner === seat) character.owner = null;
    }
  },
  narrate: ({ name }) => news(`${name} no longer has a seat.`),
});

const seatPromoted = event(
  'seat.promoted',
  { ...namedSeat, gm: z.boolean() },
  {
    table(table, { seat, gm }) {
      changeSeat(table, seat, { gm });
      table.hasGm ||= gm;
    },
    narrate: ({ name, gm }) => ({
      ...news(gm ? `${name} is now a GM.` : `${name} is a player again.`),
      revises: true,
    }),
  },
);

const seatKeysHanded = event('seat.keysHanded', namedSeat, {
  table(table, { seat }) {
    for (const other of Object.values(table.seats)) other.host = other.id === seat;
  },
  narrate: ({ name }) => news(`${name} holds the keys now.`),
});

export const seatEvents = [
  seatJoined,
  seatRenamed,
  seatMuted,
  seatRemoved,
  seatPromoted,
  seatKeysHanded,
];

export const seatCommands = [
  command(
    'seat.join',
    { name, tokenHash },
    {
      access: 'seat',
      internal: true,
      decide(play, { name: wanted, tokenHash }) {
        if (play.table.settings.locked) {
          return refuse(
            'table_locked',
            'This table is locked. Ask its host to unlock it.',
            'forbidden',
          );
        }
        if (Object.keys(play.table.seats).length >= LIMITS.seats) {
          return refuse('table_full', `This table is full: it has ${LIMITS.seats} seats.`, 'limit');
        }
        const seat = nextSeatId(play.table);
        const name = distinctName(wanted, false, seatsOf(play.table));
        play.emit(seatJoined.of({ seat, name, gm: false, host: false, tokenHash }));
      },
    },
  ),
  command(
    'seat.rename',
    { name },
    {
      access: 'seat',
      decide(play, { name: wanted }) {
        const seat = seatAt(play.table, play.actor.seat);
        if (!seat) return NO_SUCH_SEAT;
        if (seat.muted) return MUTED;

        const others = seatsOf(play.table).filter((other) => other !== seat);
        const taken = namesake(wanted, others);
        if (taken) {
          return refuse(
            'name_taken',
            `Somebody here is called ${taken.name}. Choose another name.`,
          );
        }
        if (!seat.gm && soundsOfficial(wanted)) {
          return refuse(
            'name_reserved',
            `“${wanted}” would not be taken for a player. Choose another name.`,
          );
        }

        const name = distinctName(wanted, seat.gm, others);
        play.emit(seatRenamed.of({ seat: seat.id, name, was: seat.name }));
      },
    },
  ),
  command(
    'seat.mute',
    { seat: id, muted: z.boolean() },
    {
      access: 'keys',
      decide: (play, { seat, muted }) =>
        withNonHost(play, seat, ({ name }) => play.emit(seatMuted.of({ seat, name, muted }))),
    },
  ),
  command(
    'seat.remove',
    { seat: id },
    {
      access: 'keys',
      decide: (play, { seat }) =>
        withNonHost(play, seat, ({ name }) => play.emit(seatRemoved.of({ seat, name }))),
    },
  ),
  command(
    'seat.promote',
    { seat: id, gm: z.boolean() },
    {
      // A first GM takes the keys, so the host has to offer: a player who is alone wins any vote.
      access: 'keys',
      ruling: (play, { seat }) => ({
        question: phrase`Make ${seatAt(play.table, seat)?.name} the GM?`,
        detail: [
          phrase`The GM holds the keys, reads every whisper and private page, and makes every ruling.`,
          phrase`The table cannot go back to voting.`,
        ],
      }),
      decide(play, { seat, gm }) {
        const chosen = seatAt(play.table, seat);
        if (!chosen) return NO_SUCH_SEAT;

        const { name } = chosen;
        if (chosen.gm === gm) {
          return refuse('no_change', `${name} is ${gm ? 'a GM' : 'a player'} already.`);
        }
        if (chosen.host && !gm) {
          return refuse('host_must_be_gm', `${name} must hand the keys to another GM first.`);
        }

        // The keys open the full export, so they cannot stay with a player once there are secrets.
        const takesKeys = !play.table.hasGm && !chosen.host;
        play.emit(seatPromoted.of({ seat, name, gm }));
        if (takesKeys) handKeys(play, chosen);
      },
    },
  ),
  command(
    'seat.handKeys',
    { seat: id },
    {
      access: 'keys',
      decide(play, { seat }) {
        const next = seatAt(play.table, seat);
        if (!next) return NO_SUCH_SEAT;
        if (!play.table.seats[play.actor.seat ?? '']?.host) {
          return refuse('host_only', 'Only the host can hand on the keys.', 'forbidden');
        }
        if (play.table.hasGm && !next.gm) {
          return refuse('seat_not_gm', `Make ${next.name} a GM first.`);
        }
        handKeys(play, next);
      },
    },
  ),
];

export const MUTED = refuse('muted', 'You are muted at this table.', 'forbidden');

export function checkAccess(table: Table, actor: Actor, access: Access): Refusal | undefined {
  if (access === 'seat' || actor.gm) return undefined;
  if (access === 'gm-or-all' && !table.hasGm) return undefined;

  const seat = table.seats[actor.seat ?? ''];
  if (access === 'keys' && seat && holdsKeys(seat)) return undefined;

  return access === 'keys' && !table.hasGm
    ? refuse('host_only', 'Only the host can do that.', 'forbidden')
    : refuse('gm_only', 'Only a GM can do that.', 'forbidden');
}

export function isMuted({ table, actor }: TablePlay): boolean {
  return table.seats[actor.seat ?? '']?.muted ?? false;
}

/** A seat under the name that it goes by, for whatever the table will read. */
export function seatAt(table: Table, seat: Id | null): Seat | undefined {
  return namedSeats(table.seats)[seat ?? ''];
}

export function seatsOf(table: Table): Seat[] {
  return Object.values(namedSeats(table.seats));
}

export function changeSeat(table: Table, seat: Id, change: Partial<Seat>): void {
  const found = table.seats[seat];
  if (found) Object.assign(found, change);
}

/** Nobody has power over the host, so a host who stayed muted would be so for ever. */
function handKeys(play: TablePlay, { id: seat, name, muted }: Seat): void {
  if (muted) play.emit(seatMuted.of({ seat, name, muted: false }));
  play.emit(seatKeysHanded.of({ seat, name }));
}

function withNonHost(play: TablePlay, seat: Id, act: (target: Seat) => void): Refusal | undefined {
  const target = seatAt(play.table, seat);
  if (!target) return NO_SUCH_SEAT;
  if (target.host) {
    return refuse('seat_is_host', `${target.name} holds the keys to this table.`, 'forbidden');
  }
  act(target);
}
