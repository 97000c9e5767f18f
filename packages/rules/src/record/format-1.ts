/*
 * The one place that knows format 1, in which words and whole games lay in the log itself. It
 * upgrades the rows of a database and of an export alike, and a game adds its own `fromFormat1`.
 */

import { isFields } from '@roundkeeper/protocol';
import * as z from 'zod';
import { hashSeed } from '../dice/index.ts';
import { fieldsOf } from '../game/fields.ts';
import type { Board, Game } from '../game/game.ts';
import { aroundPassages, ERASED, passagesIn, plain, tagged } from '../game/passages.ts';
import { afterEvent } from '../session/session.ts';
import { chatSaid, chatWhispered, diceRolled } from '../table/chat.ts';
import { board, type TableAndGame } from '../table/define.ts';
import { handoutGiven } from '../table/handouts.ts';
import type { Row, Session } from '../table/log.ts';
import { sessionBegun } from '../table/opening.ts';
import { GM_NOTES } from '../table/page-rights.ts';
import { pageSaved, savingOf } from '../table/pages.ts';
import { isTableEvent, schemaOfCommand, schemaOfEvent } from '../table/registry.ts';
import { pictureRemoved, wordsErased } from '../table/removal.ts';
import { keptIn, rewindDone } from '../table/rewind.ts';
import { EMPTY_TABLE, seenBy, type Table, type Vote } from '../table/state.ts';
import { voteCarried, voteClosed, voteOpened } from '../table/votes.ts';

type Event = Row['events'][number];

const speaker = z.string();
const oldRemoval = z.object({ speaker, key: z.string(), seenBy });
const oldElision = z.object({ speaker, elision: z.object({ words: z.array(z.string()) }), seenBy });
const oldNotes = z.object({ text: z.string() });
const oldJournal = z.object({
  notes: z.string(),
  handouts: z.record(z.string(), handoutGiven.schema.shape.handout),
});
const oldRewind = z.looseObject({
  state: board,
  timeline: z.object({ voided: z.array(z.tuple([z.int(), z.int()])).min(1) }),
});

/** Upgrades the rows of one log, in order. It throws on a row that no release can have written. */
export class Format1Upgrade {
  /** The ids of the game's passages so far, by a hash of their text. Format 1 took out by text. */
  readonly #passages = new Map<string, Set<string>>();

  constructor(private readonly game: Game) {}

  /** The row that an undo of format 1 returned to: the one before the rows that it voided. */
  pointOf({ events }: Row): number | undefined {
    const rewind = events.find(({ type }) => type === rewindDone.type);
    const [first] = (rewind && oldRewind.parse(rewind).timeline.voided.at(-1)) ?? [];
    return first === undefined ? undefined : first - 1;
  }

  /** Either session is undefined where a damaged row has left it unknown. */
  row(row: Row, before: Session | undefined, point: Session | undefined): Row {
    const tagger = new Tagger(row.key, before);
    const events = row.events.map((event) => this.#event(event, row, tagger, before, point));
    return { ...row, events };
  }

  /** Takes note of each row in format 2, whether it was upgraded just now or before a restart. */
  remember({ events }: Row): void {
    for (const { id, text } of passagesIn(events.filter((event) => !isMessage(event)))) {
      const hash = hashSeed(text);
      this.#passages.set(hash, (this.#passages.get(hash) ?? new Set<string>()).add(id));
    }
  }

  /** A snapshot is upgraded only to get past a damaged row. Any other is built from the rows. */
  snapshot({ table: old, game: state, ledger }: Session): Session {
    const {
      removedRows,
      removedSecretPictures,
      elisions,
      notes,
      handouts,
      ...table
    }: Table & Record<string, unknown> = { ...old };
    const known = (text: string) => this.#known(text);

    const upgraded = {
      table: {
        ...EMPTY_TABLE,
        ...table,
        settings: { ...table.settings, note: known(table.settings.note) },
        votes: Object.fromEntries(
          Object.values(table.votes).map((vote) => [vote.id, this.#vote(vote, known)]),
        ),
      },
      game: this.#state(state, known),
    };
    const whole = journalEventsOf({ notes, handouts }).reduce<TableAndGame>(
      (now, event) => afterEvent(this.game, now, event, undefined),
      upgraded,
    );
    return { ...whole, ledger };
  }

  #event(old: Event, row: Row, tagger: Tagger, before?: Session, point?: Session): Event {
    const { game } = this;
    if (old.type === 'entry.removed') {
      const { key, ...told } = oldRemoval.parse(old);
      const passages = [`${key}.0`, `${key}.1`];
      return wordsErased.of({ ...told, passages, names: [], message: true });
    }
    if (old.type === 'entry.proseRemoved') {
      const { elision, ...told } = oldElision.parse(old);
      const passages = elision.words.flatMap((text) => this.#idsOf(text));
      return wordsErased.of({ ...told, passages, names: [] });
    }
    if (pictureRemoved.is(old)) return pictureRemoved.schema.parse(old);
    if (old.type === rewindDone.type) return this.#rewind(old, row, point);
    if (sessionBegun.is(old)) return sessionBegun.of({ ...old, state: this.#state(old.state) });
    if (old.type === 'notes.written') return notesSaved(oldNotes.parse(old).text, row.key);

    if (voteOpened.is(old)) {
      const vote = this.#vote(old.vote, (text) => tagger.heldOrFresh(text));
      return voteOpened.of({ ...old, vote });
    }
    if (voteClosed.is(old) || voteCarried.is(old)) {
      const repeated = {
        ...old,
        question: before?.table.votes[old.vote]?.question ?? old.question,
      };
      return repeated;
    }

    // An export left a message that was taken out empty.
    if ((chatSaid.is(old) || chatWhispered.is(old)) && old.text === '') {
      const erased = { ...old, text: tagged({ id: `${row.key}.0`, text: '' }) };
      return erased;
    }
    const event = isTableEvent(old) ? old : (game.fromFormat1?.event(old) ?? old);
    return fieldsOf(game).passages.mapTexts(schemaOfEvent(game, event), event, (text) =>
      isMessage(event) ? tagger.fresh(text) : tagger.heldOrFresh(text),
    );
  }

  #rewind(old: Event, row: Row, point: Session | undefined): Event {
    const { state, timeline, ...rest } = oldRewind.parse(old);
    const restored = this.#state(state, (text) => this.#known(text));
    const kept = point ? keptIn(point.game, restored, covers) : restored;

    const rewind = { ...rest, type: old.type, to: this.pointOf(row), kept };
    return rewind;
  }

  #state(state: Board, tag = (text: string) => text): Board {
    const { game } = this;
    const upgraded = game.fromFormat1?.state(state) ?? state;
    return fieldsOf(game).passages.mapTexts(game.schemas.state, upgraded, tag);
  }

  /** A vote quoted its command's prose, or the passage that it would take back. */
  #vote(vote: Vote, tag: (text: string) => string): Vote {
    const { game } = this;
    const schema = schemaOfCommand(game, vote.command);
    const command = fieldsOf(game).passages.mapTexts(schema, vote.command, tag);

    const quote = (line: string) => {
      const own = passagesIn(command).reduce(
        (rest, passage) =>
          aroundPassages(rest, (part) =>
            part.replaceAll(`“${passage.text}”`, () => `“${tagged(passage)}”`),
          ),
        line,
      );
      if (own !== line) return own;
      return line.replace(/(?<=“).+(?=”)/s, (quoted) => this.#known(quoted));
    };
    const detail = vote.detail && { detail: vote.detail.map(quote) };
    return { ...vote, command, question: quote(vote.question), ...detail };
  }

  #idsOf(text: string): string[] {
    return [...(this.#passages.get(hashSeed(text)) ?? [])];
  }

  /** The latest passage with this text, or else the text as it is. */
  #known(text: string): string {
    const id = text === '' ? undefined : this.#idsOf(text).at(-1);
    return id === undefined ? text : tagged({ id, text });
  }
}

/** Gives ids to the passages of one row. */
class Tagger {
  #count = 0;
  #held: Map<string, string> | undefined;

  constructor(
    private readonly key: string,
    private readonly before: Session | undefined,
  ) {}

  fresh(text: string): string {
    return text === '' ? text : tagged({ id: `${this.key}.${this.#count++}`, text });
  }

  /** Format 1 did not say what was a copy. Words that the game or a vote held are taken for one. */
  heldOrFresh(text: string): string {
    if (text === ERASED) return tagged({ id: `${this.key}.${this.#count++}`, text: '' });

    const inPlay = [this.before?.game, this.before?.table.votes];
    this.#held ??= new Map(passagesIn(inPlay).map((passage) => [passage.text, tagged(passage)]));

    const passage = (text !== '' && this.#held.get(text)) || this.fresh(text);
    this.#held.set(text, passage);
    return passage;
  }
}

function notesSaved(text: string, key: string): Event {
  return savingOf({ ...GM_NOTES, text, readers: [] }, key);
}

/** The events that make pages of a snapshot's notes and handouts. */
function journalEventsOf(table: unknown): Event[] {
  const { notes, handouts } = oldJournal.parse(table);
  const given = Object.values(handouts).map((handout) => {
    const tagger = new Tagger(handout.key, undefined);
    const [title, text] = [tagger.fresh(handout.title), tagger.fresh(handout.text)];
    return handoutGiven.of({ handout: { ...handout, title, text } });
  });
  return notes === '' ? given : [notesSaved(notes, ''), ...given];
}

/** These were taken out by their row, and are never copied. */
function isMessage(event: Event): boolean {
  return [chatSaid, chatWhispered, diceRolled, handoutGiven, pageSaved].some(({ is }) => is(event));
}

/** Whether a part of today's state says all that an old one does. It may hold newer figures too. */
function covers(now: unknown, old: unknown): boolean {
  if (Array.isArray(now) && Array.isArray(old)) {
    return now.length === old.length && old.every((part, at) => covers(now[at], part));
  }
  if (!isFields(now) || !isFields(old)) return plain(now) === plain(old);
  return Object.keys(old).every((key) => covers(now[key], old[key]));
}
