import { produce } from 'immer';
import * as z from 'zod';
import type { Board, Game, Sight } from '../game/game.ts';
import { elide, ELIDED, proseIn } from '../game/prose.ts';
import type { Row } from '../session/row.ts';
import type { TableEvent } from './events.ts';
import type { Elision, Table, Vote } from './state.ts';

export const elision = z.object({
  fields: z.array(z.string()),
  words: z.array(z.string()),
  upTo: z.int().positive(),
}) satisfies z.ZodType<Elision>;

export function keepElision(draft: Table, elision: Elision): void {
  (draft.elisions ??= []).push(elision);
  for (const vote of Object.values(draft.votes)) elideVote(vote, elision);
}

/** What has been taken out of this row, and of the game as it stood after it. */
export function elisionsAt({ elisions = [] }: Table, seq: number): Elision[] {
  return elisions.filter(({ upTo }) => seq <= upTo);
}

/** The game as it stood after an earlier row, without the prose that was taken out since. */
export function withoutProse(now: Table, seq: number, past: Board): Board {
  return produce(past, (draft) => {
    for (const { fields, words } of elisionsAt(now, seq)) elide(draft, fields, words);
  });
}

/** Of the table's own events, votes and undos hold copies of a game's prose. */
export function elideCopies(draft: TableEvent, elision: Elision): void {
  if (draft.type === 'rewind.done') elide(draft.state, elision.fields, elision.words);
  if (draft.type === 'vote.opened') elideVote(draft.vote, elision);
  if (draft.type === 'vote.closed') elideVote(draft, elision);
}

function elideVote(
  draft: Pick<Vote, 'question'> & { command?: object },
  { fields, words }: Elision,
): void {
  elide(draft.command, fields, words);
  for (const text of words) draft.question = draft.question.replaceAll(`“${text}”`, `“${ELIDED}”`);
}

/** The prose that each of a row's entries shows, up to its last move. Only a vote precedes one. */
export function proseByEntry(game: Game, row: Row, sight: Sight): string[][] {
  const shown = (line: string, source: object) =>
    proseIn(source, game.prose)
      .map(({ text }) => text)
      .filter((text) => line === text || line.includes(`“${text}”`));

  return row.events.flatMap((event) => {
    if (opensVote(event)) return [shown(event.vote.question, event.vote.command)];
    if (event.type === 'vote.closed') return [[]];

    const told = game.schemas.event.safeParse(event).success && game.narrate(event, sight);
    return told ? [shown(told.text, event)] : [];
  });
}

function opensVote(event: { type: string }): event is Extract<TableEvent, { type: 'vote.opened' }> {
  return event.type === 'vote.opened';
}
