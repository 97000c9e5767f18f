import { produce } from 'immer';
import * as z from 'zod';
import type { Board } from '../game/game.ts';
import { elide, ELIDED, proseIn, textsIn } from '../game/prose.ts';
import type { TablePlay } from './define.ts';
import type { Row } from './log.ts';
import type { Elision, Table, Vote } from './state.ts';
import { voteCarried, voteClosed, voteOpened } from './votes.ts';

export const elision = z.object({
  fields: z.array(z.string()),
  words: z.array(z.string()),
  upTo: z.int().positive(),
}) satisfies z.ZodType<Elision>;

/** Any number of elisions, taken together. */
export interface Gone {
  fields: string[];
  words: ReadonlySet<string>;
}

export function keepElision(draft: Table, elision: Elision): void {
  (draft.elisions ??= []).push(elision);
  const gone = { fields: elision.fields, words: new Set(elision.words) };
  for (const vote of Object.values(draft.votes)) elideVote(vote, gone);
}

/** What has been taken out of this row, and of the game as it stood after it. */
export function goneAt({ elisions = [] }: Table, seq: number): Gone {
  const later = elisions.filter(({ upTo }) => seq <= upTo);
  return {
    fields: later.at(-1)?.fields ?? [],
    words: new Set(later.flatMap(({ words }) => words)),
  };
}

/** The game as it stood after an earlier row, without the prose that was taken out since. */
export function withoutProse(now: Table, seq: number, past: Board): Board {
  const gone = goneAt(now, seq);
  return holdsAny(past, gone)
    ? produce(past, (draft) => elide(draft, gone.fields, gone.words))
    : past;
}

/** Searching a plain value costs far less than searching a draft, and most hold nothing. */
export function holdsAny(thing: unknown, { words }: Gone): boolean {
  if (words.size === 0) return false;

  const quotesOne = (text: string) => [...words].some((gone) => text.includes(`“${gone}”`));
  return textsIn(thing).some(
    ({ text }) => words.has(text) || (text.includes('“') && quotesOne(text)),
  );
}

export function elideVote(
  draft: Pick<Vote, 'question' | 'detail'> & { command?: object },
  { fields, words }: Gone,
): void {
  elide(draft.command, fields, words);
  draft.question = elideLine(draft.question, words);
  draft.detail?.forEach((line, index, lines) => (lines[index] = elideLine(line, words)));
}

function elideLine(line: string, words: Gone['words']): string {
  if (words.has(line)) return ELIDED;
  return [...words].reduce((rest, text) => rest.replaceAll(`“${text}”`, `“${ELIDED}”`), line);
}

/** The prose that each of a row's entries shows to the sender. */
export function proseByEntry(play: TablePlay, row: Row): string[][] {
  const shown = (lines: string[], source: object) =>
    proseIn(source, play.game.prose)
      .map(({ text }) => text)
      .filter((text) => lines.some((line) => line === text || line.includes(`“${text}”`)));

  return row.events.flatMap((event) => {
    const told = play.narrate(event);
    if (!told) return [];
    if (voteOpened.is(event)) {
      const { question, detail = [], command } = event.vote;
      return [shown([question, ...detail], command)];
    }
    // A verdict only repeats its question.
    return [voteClosed.is(event) || voteCarried.is(event) ? [] : shown([told.text], event)];
  });
}
