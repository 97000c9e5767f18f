import { LIMITS, name, refuse, words, type Refusal } from '@roundkeeper/protocol';
import { produce } from 'immer';
import * as z from 'zod';
import type { Board } from '../game/game.ts';
import { elide } from '../game/prose.ts';
import type { Row } from '../session/row.ts';
import { board, command, event, isStateOf, news, type TablePlay } from './define.ts';
import { goneAt, withoutProse } from './elision.ts';
import { isVoided, timeline } from './timeline.ts';
import { propose } from './rulings.ts';

const way = z.enum(['undo', 'redo', 'back']);
type Way = z.infer<typeof way>;

const NOTHING_TO_UNDO = refuse('There is nothing to undo.');
const NOTHING_TO_REDO = refuse('There is nothing to redo.');
const ALREADY_UNDONE = refuse('That lies in a stretch that has been taken back already.');
const LONGEST_QUOTE = 120;
const TOLD: Record<Way, string> = {
  undo: 'took back the last move',
  redo: 'restored what was taken back',
  back: 'rewound the game to an earlier moment',
};

export const rewindEvents = [
  // Marks a row that only brought in a player's character, whom an undo would keep anyway.
  event('rewind.exempted', {}, {}),
  event(
    'rewind.done',
    // It carries the whole game, so that loading a session never has to look backward.
    {
      speaker: name,
      way,
      /** Play went on while the table voted on an undo. */
      overtaken: z.literal(true).optional(),
      public: z.boolean(),
      state: board,
      timeline,
    },
    {
      fits: ({ state }, game) => isStateOf(game, state),
      table(table, event) {
        if (!event.public) return;
        table.rewinds += 1;
        table.paused ??= 'rewind';
      },
      board: (_, { state }) => state,
      narrate({ speaker, way, overtaken }) {
        const deed = overtaken ? 'took back that move, and every move made since' : TOLD[way];
        return { ...news(`${speaker} ${deed}.`), revises: true };
      },
      seenBy: (event) => (event.public ? 'all' : []),
    },
  ),
];

/** A GM's players are turned away first: whether there is anything to undo may be a secret. */
export const rewindCommands = [
  command(
    'rewind.undo',
    {},
    {
      access: 'gm-or-all',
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
      decide(play) {
        const seq = play.before.ledger.timeline.redo.at(-1);
        if (seq === undefined) return NOTHING_TO_REDO;
        return ask(play, seq, 'redo', 'Restore what was taken back?');
      },
    },
  ),
  command(
    'rewind.to',
    { entry: words(LIMITS.commandId) },
    {
      access: 'gm-or-all',
      decide(play, { entry }) {
        const row = play.rowOf(entry);
        if (!row) return refuse('There is no such entry in the feed.', 'not_found');
        if (isVoided(play.before.ledger.timeline, row.seq)) return ALREADY_UNDONE;

        // The first row sets the table, and there is nothing before it.
        const seq = Math.max(1, row.seq - 1);
        return ask(play, seq, 'back', takeBack(play, row));
      },
    },
  ),
  command(
    'rewind.restore',
    { seq: z.int().positive(), way },
    { access: 'keys', internal: true, decide: (play, { seq, way }) => restore(play, seq, way) },
  ),
];

function takeBack(play: TablePlay, row: Row): string {
  return `Take back ${nameOf(play, row)} and every move after it?`;
}

/** A move as the public was told of it, since a vote's question is read by everybody. */
function nameOf({ game, table }: TablePlay, { events, seq, seat }: Row): string {
  const own = events.filter((event) => game.schemas.event.safeParse(event).success);
  const told = (some: Row['events']) => some.flatMap((one) => game.narrate(one, 'public') ?? []);

  const withoutWords = produce(own, (draft) => elide(draft, game.prose));
  const move = told(withoutWords).find(({ kind }) => kind !== 'story');
  if (move) return `“${move.text.replace(/\.$/, '')}”`;

  const [passage] = told(own);
  if (!passage) return 'an earlier change';

  // Part of a passage would outlast its being taken out, so it is quoted whole or not at all.
  const isGone = goneAt(table, seq).words.has(passage.text);
  return isGone || passage.text.length > LONGEST_QUOTE
    ? `a passage by ${table.seats[seat ?? '']?.name ?? 'a player'}`
    : `“${passage.text}”`;
}

/** The row is pinned now, because play goes on while the table votes. */
function ask(play: TablePlay, seq: number, way: Way, question: string): Refusal | undefined {
  const command = { type: 'rewind.restore', seq, way };
  return propose(play, command, { question });
}

function restore(play: TablePlay, seq: number, way: Way): Refusal | undefined {
  const now = play.before.ledger;
  const past = play.sessionAt(seq);
  const then = past.ledger.timeline;
  if (then.last === now.timeline.last) return NOTHING_TO_UNDO;

  // Play may have gone another way while the table voted.
  const { last, redo } = now.timeline;
  if (way === 'redo' && redo.at(-1) !== seq) return NOTHING_TO_REDO;
  if (way !== 'redo' && seq > 1 && isVoided(now.timeline, seq + 1)) return ALREADY_UNDONE;

  play.emit({
    type: 'rewind.done',
    speaker: play.sender,
    way,
    ...(way === 'undo' && last !== seq + 1 && { overtaken: true }),
    public: then.lastPublic !== now.timeline.lastPublic,
    state: withWhatStays(play, withoutProse(play.table, seq, past.game)),
    timeline: {
      ...then,
      voided: [...then.voided, [seq + 1, now.seq]],
      redo: way === 'redo' ? redo.slice(0, -1) : [...redo, now.seq],
    },
  });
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
