import { LIMITS, type Id } from '@roundkeeper/protocol';
import { memoize } from '../game/memoize.ts';
import type { Seat } from './state.ts';

/** What the table calls those who have no name of their own. */
export const TABLE_NAMES = {
  table: 'The table',
  gm: 'GM',
  anyGm: 'the GM',
  host: 'Host',
  player: 'Player',
  takenOut: 'Unnamed',
};

type Named = { name: string };

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** What it covers is shown backwards, so that "maS" reads as "Sam". */
const RIGHT_TO_LEFT_OVERRIDE = /\u202e[^\u202c]*/g;
/** Cyrillic and Greek letters, over the Latin ones that they pass for in either case. */
const FOREIGN = 'авекмнорстухіјѕαβεζηικμνορτυχ';
const LATIN = 'abekmhopctyxijsabezhikmnoptyx';
const ANY_FOREIGN = new RegExp(`[${FOREIGN}]`, 'g');

const PLAYER_MARK = ' (player)';
const ROOM_FOR_MARKS = ` 99${PLAYER_MARK}`.length;

function lettersOf(name: string): string {
  const shown = name.replace(RIGHT_TO_LEFT_OVERRIDE, (run) => [...run].reverse().join(''));
  const letters = shown.normalize('NFKC').replace(UNSEEN, '').toLowerCase();
  return letters.replace(ANY_FOREIGN, (letter) => LATIN.charAt(FOREIGN.indexOf(letter)));
}

/** The same for any two names that a reader would take for each other. */
export function nameKey(name: string): string {
  return lettersOf(name).replace(/\s/g, '').replaceAll('’', "'");
}

export function namesake<Other extends Named>(name: string, others: Other[]): Other | undefined {
  const key = nameKey(name);
  return others.find((other) => nameKey(other.name) === key);
}

/** Whether it reads as the GM, or as the table itself, in whose name a vote acts. */
export function soundsOfficial(name: string): boolean {
  const words = lettersOf(name).replaceAll('.', '');
  return /(?<!\p{L})(g\s*m|game\s*master)(?!\p{L})|^\s*the\s*table\s*$/u.test(words);
}

/** The name that a seat goes by among these others: "Sam 2", or "GM (player)". */
export function distinctName(wanted: string, gm: boolean, others: Named[]): string {
  const bare = wanted.endsWith(PLAYER_MARK) ? wanted.slice(0, -PLAYER_MARK.length) : wanted;
  const official = soundsOfficial(bare);
  const mark = official && !gm ? PLAYER_MARK : '';

  const shown = official ? bare : wanted;
  const whole = nameKey(shown) === '' ? TABLE_NAMES.player : shown;
  const stem = whole.slice(0, LIMITS.name - ROOM_FOR_MARKS).replace(/\p{Cs}$/u, '');

  const taken = new Set(others.map((other) => nameKey(other.name)));
  let name = mark === '' ? whole : stem + mark;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} ${number}${mark}`;
  return name;
}

/**
 * The seats under the names that they go by. Those can differ from the stored ones: an older table
 * may hold two Sams, and a seat called GM may have become a player.
 */
export const namedSeats = memoize((seats: Record<Id, Seat>): Record<Id, Seat> => {
  const all = Object.values(seats);
  const keys = all.map(({ name }) => nameKey(name));
  const settled = all.filter(
    ({ name, gm }, place) =>
      keys.indexOf(nameKey(name)) === place && distinctName(name, gm, []) === name,
  );

  const named = { ...seats };
  for (const seat of all.filter((other) => !settled.includes(other))) {
    const renamed = { ...seat, name: distinctName(seat.name, seat.gm, settled) };
    named[seat.id] = renamed;
    settled.push(renamed);
  }
  return named;
});
