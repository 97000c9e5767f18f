import { isFields, LIMITS, name, refuse, words, type Refusal } from '@roundkeeper/protocol';
import { produce } from 'immer';
import * as z from 'zod';
import type { Board, Ruling } from '../game/game.ts';
import { ofGame } from '../game/fields.ts';
import { isErased, phrase, plain } from '../game/passages.ts';
import { command, event, news, NO_SUCH_ENTRY, type TablePlay } from './define.ts';
import { isVoided, type Row, type Timeline } from './log.ts';
import { seatAt } from './seats.ts';
import { sceneShown } from './stage.ts';
import { propose } from './votes.ts';

const way = z.enum(['undo', 'redo', 'back', 'bringBack']);
type Way = z.infer<typeof way>;

const NOTHING_TO_UNDO = refuse('nothing_to_undo', 'There is nothing to undo.');
const NOTHING_TO_REDO = refuse('nothing_to_redo', 'There is nothing to redo.');
const ALREADY_UNDONE = refuse(
  'already_undone',
  'That lies in a stretch that has been taken back already.',
);
const NOT_UNDONE = refuse('not_undone', 'That stands already, so there is nothing to bring back.');
const LONGEST_QUOTE = 120;
const TOLD: Record<Way, string> = {
  undo: 'took back the last move',
  redo: 'restored what was taken back',
  back: 'rewound the game to an earlier moment',
  bringBack: 'brought back play that had been undone',
};

// Marks a row that only brought in a player's character, whom an undo would keep anyway.
// Rows of release 1.0.0 lack `keepsRedo`.
export const rewindExempted = event(
  'rewind.exempted',
  { keepsRedo: z.literal(true).optional() },
  {},
);

export const rewindDone = event(
  'rewind.done',
  {
    speaker: name,
    way,
    /** Play went on while the table voted on an undo. */
    overtaken: z.literal(true).optional(),
    public: z.boolean(),
    /** The row after which the game stood as it now does again. */
    to: z.int().positive(),
    /** What differs from that game: the characters who stay or changed hands, and what they bring. */
    kept: ofGame('state', z.custom<Partial<Board>>(isFields)),
  },
  {
    table(table, event) {
      if (!event.public) return;
      table.rewinds += 1;
      table.paused ??= 'rewind';
    },
    replace({ table }, { to, kept }, { point }) {
      if (point?.ledger.seq !== to) throw new Error(`An undo needs the session after row ${to}`);
      const characters = { ...point.game.characters, ...kept.characters };
      return { table, game: { ...point.game, ...kept, characters } };
    },
    narrate({ speaker, way, overtaken }) {
      const deed = overtaken ? 'took back that move, and every move made since' : TOLD[way];
      return {
        ...news(`${speaker} ${deed}.`),
        revises: true,
        rewinds: true,
        ...(way !== 'redo' && { undoes: true }),
      };
    },
    seenBy: (event) => (event.public ? 'all' : []),
  },
);

export const rewindEvents = [rewindExempted, rewindDone];

/** The earlier row that this one returns to, if it holds an undo. It holds one at most. */
export function pointOfRow({ events }: Pick<Row, 'events'>): number | undefined {
  return events.find(rewindDone.is)?.to;
}

/** The fields and characters of `restored` that are not as they were. */
export function keptIn(past: Board, restored: Board, isAsItWas = Object.is): Partial<Board> {
  const changed = (was: object, now: object) =>
    Object.entries(now).filter(([key, value]) => !isAsItWas(Reflect.get(was, key), value));

  const { characters, ...rest } = restored;
  const kept = changed(past.characters, characters);
  return {
    ...Object.fromEntries(changed(past, rest)),
    ...(kept.length > 0 && { characters: Object.fromEntries(kept) }),
  };
}

/** A GM's players are turned away first: whether there is anything to undo may be a secret. */
export const rewindCommands = [
  command(
    'rewind.undo',
    {},
    {
      access: 'gm-or-all',
      recalls: (_, { last }) => last ?? undefined,
      decide(play) {
        const { last } = play.before.ledger.timeline;
        if (last === null) return NOTHING_TO_UNDO;

        const row = play.rowAt(last);
        return row ? ask(play, last - 1, 'undo', takeBack(play, row)) : NOTHING_TO_UNDO;
      },
    },
  ),
  command(
    'rewind.redo',
    {},
    {
      access: 'gm-or-all',
      recalls: (_, { redo }) => redo.at(-1),
      decide(play) {
        const seq = play.before.ledger.timeline.redo.at(-1);
        if (seq === undefined) return NOTHING_TO_REDO;
        return ask(play, seq, 'redo', {
          question: phrase`Restore what was taken back?`,
          detail: [phrase`The game returns to just after ${lastMoveAt(play, seq)}.`],
        });
      },
    },
  ),
  command(
    'rewind.to',
    { entry: words(LIMITS.commandId) },
    {
      access: 'gm-or-all',
      recalls: ({ entry }) => entry,
      decide(play, { entry }) {
        const row = play.entry(entry)?.row;
        if (!row) return NO_SUCH_ENTRY;
        if (isVoided(play.before.ledger.timeline, row.seq)) return ALREADY_UNDONE;

        // The first row sets the table, and there is nothing before it.
        const seq = Math.max(1, row.seq - 1);
        return ask(play, seq, 'back', takeBack(play, row));
      },
    },
  ),
  // It names an entry that is struck out, or that of the undo which took a whole stretch back.
  command(
    'rewind.bringBack',
    { entry: words(LIMITS.commandId) },
    {
      access: 'gm-or-all',
      recalls: ({ entry }) => entry,
      decide(play, { entry }) {
        const { row, narration } = play.entry(entry) ?? {};
        if (!row) return NO_SUCH_ENTRY;

        const isStruckOut = isVoided(play.before.ledger.timeline, row.seq);
        const meansItsUndo = narration?.undoes === true;
        if (!meansItsUndo && !isStruckOut) return NOT_UNDONE;

        const seq = meansItsUndo ? row.seq - 1 : row.seq;
        return ask(play, seq, 'bringBack', {
          question: phrase`Bring back everything up to ${lastMoveAt(play, seq)}?`,
          detail: [
            phrase`Whatever was played in its place is undone, and can be brought back in turn.`,
          ],
        });
      },
    },
  ),
  command(
    'rewind.restore',
    { seq: z.int().positive(), way },
    { access: 'keys', internal: true, decide: (play, { seq, way }) => restore(play, seq, way) },
  ),
];

function takeBack(play: TablePlay, row: Row): Ruling {
  return { question: phrase`Take back ${nameOf(play, row)} and every move after it?` };
}

/** Names the move that was the latest once this row was stored. */
function lastMoveAt(play: TablePlay, seq: number): string {
  const { last } = play.sessionAt(seq).ledger.timeline;
  const row = last === null ? undefined : play.rowAt(last);
  return row ? nameOf(play, row) : phrase`the start`;
}

/** A move as the public was told of it, since a vote's question is read by everybody. */
function nameOf({ game, table }: TablePlay, { events, seat }: Row): string {
  const shown = events.find(sceneShown.is);
  if (shown) return phrase`the scene “${shown.scene.title}”`;

  const told = events
    .filter((event) => game.schemas.event.safeParse(event).success)
    .flatMap((event) => game.narrate(event, 'public') ?? []);

  const move = told.find(({ kind }) => kind !== 'story');
  if (move) return `“${move.text.replace(/\.$/, '')}”`;

  const [passage] = told;
  if (!passage) return changeIn(events);

  return isErased(passage.text) || plain(passage.text).length > LONGEST_QUOTE
    ? phrase`a passage by ${seatAt(table, seat)?.name ?? phrase`a player`}`
    : `“${passage.text}”`;
}

/** Names a row of which the game itself tells nothing. */
function changeIn(events: Row['events']): string {
  const holds = (wanted: string) => events.some(({ type }) => type === wanted);
  if (holds('rewind.done')) return phrase`the bringing back of undone play`;
  if (events.some(({ type }) => type.startsWith('stage.'))) return phrase`the change to the stage`;
  return holds('rules.changed') ? phrase`the change of house rules` : phrase`an earlier change`;
}

/** The row is pinned now, because play goes on while the table votes. */
function ask(play: TablePlay, seq: number, way: Way, ruling: Ruling): Refusal | undefined {
  const command = { type: 'rewind.restore', seq, way };
  return propose(play, command, ruling);
}

function restore(play: TablePlay, seq: number, way: Way): Refusal | undefined {
  const now = play.before.ledger;
  const past = play.sessionAt(seq);
  const then = past.ledger.timeline;
  const refusal = checkStillPossible(now.timeline, then, seq, way);
  if (refusal) return refusal;

  const { last } = now.timeline;
  play.emit(
    rewindDone.of({
      speaker: play.sender,
      way,
      ...(way === 'undo' && last !== seq + 1 && { overtaken: true }),
      public: then.lastPublic !== now.timeline.lastPublic,
      to: seq,
      kept: keptIn(past.game, withWhatStays(play, past.game)),
    }),
  );
}

/** Play may have gone another way while the table voted. */
function checkStillPossible(
  now: Timeline,
  then: Timeline,
  seq: number,
  way: Way,
): Refusal | undefined {
  if (way === 'bringBack') {
    const isUndone = [then.last, then.lastPublic].some((row) => row !== null && isVoided(now, row));
    return isUndone ? undefined : NOT_UNDONE;
  }
  if (then.last === now.last) return NOTHING_TO_UNDO;
  if (way === 'redo') return now.redo.at(-1) === seq ? undefined : NOTHING_TO_REDO;
  return seq > 1 && isVoided(now, seq + 1) ? ALREADY_UNDONE : undefined;
}

/** An undo takes back the game, but not who plays whom, nor anybody's arrival. */
function withWhatStays({ game, state, table }: TablePlay, past: Board): Board {
  return produce(past, (draft) => {
    for (const present of Object.values(state.characters)) {
      if (present.owner !== null && !draft.characters[present.id]) game.keep(draft, present);
    }
    for (const character of Object.values(draft.characters)) {
      const { owner } = state.characters[character.id] ?? character;
      character.owner = owner !== null && table.seats[owner] ? owner : null;
    }
  });
}
