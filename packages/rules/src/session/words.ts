/* A person's words: on their way in with a command, and as a feed entry shows them. */

import { LIMITS, refuse } from '@roundkeeper/protocol';
import type { Viewer } from '../game/character.ts';
import { fieldsOf } from '../game/fields.ts';
import type { Board, Command, Game } from '../game/game.ts';
import { ERASED, passagesIn, plain, tagged } from '../game/passages.ts';
import type { Entry, FoundWord, TablePlay } from '../table/define.ts';
import type { Session } from '../table/log.ts';
import { schemaOfCommand, schemaOfEvent } from '../table/registry.ts';
import { isNameOrNote, mentionsOf, namesIn, stockOf } from '../table/words.ts';

export const NO_OWN_WORDS = refuse(
  'muted',
  'You are muted at this table. You can play on, but without words of your own.',
  'forbidden',
);

/** Gives each of a command's passages its id. What an edit began with is the game's own copy. */
export function tagPassages(play: TablePlay, command: Command & { base?: unknown }): Command {
  const { passages } = fieldsOf(play.game);
  const schema = schemaOfCommand(play.game, command);
  const { type, base } = command;

  const said = base === undefined ? command : { ...command, base: undefined };
  const written = passages.mapTexts(schema, said, (text) => play.passage(text));
  if (base === undefined) return written;

  const seen = passages.mapTexts(schema, { type, base }, (text) => {
    const held = passagesIn(play.state).find((passage) => plain(tagged(passage)) === text);
    return held ? tagged(held) : play.passage(text);
  });
  return { ...written, ...seen };
}

/**
 * Whether a game's command would put the sender's words before the table: any prose, or a name or
 * picture that is not there yet. It goes by the schema, so a new command cannot slip past a mute.
 */
export function speaks(game: Game, view: Board, command: Command, viewer: Viewer): boolean {
  const { words, pictures } = fieldsOf(game);
  const { command: ofCommand, state: ofView } = game.schemas;
  const textsIn = (schema: typeof ofCommand | typeof ofView, value: object) => [
    ...words.texts(schema, value),
    ...pictures.texts(schema, value),
  ];

  // What an edit began with is only compared, and never shown.
  const said = textsIn(ofCommand, plain({ ...command, base: undefined }));
  const own = said.filter(({ text }) => !stockOf(game).has(text));
  if (own.some(({ mark }) => mark === 'passage')) return true;

  const offered = game.actions(view, viewer).flatMap(({ command }) => textsIn(ofCommand, command));
  const onTheTable = new Set([...textsIn(ofView, view), ...offered].map(({ text }) => text));
  return own.some(({ text }) => !onTheTable.has(text));
}

/**
 * The people's words in an entry's event: those that it shows first. Unless somebody chooses,
 * taking it out erases the passages that it shows or, if there are none, the names that are new.
 */
export function wordsOf(game: Game, entry: Entry, before: Session): FoundWord[] {
  const { row, event, narration } = entry;
  const { speaker = '', text, body = '', detail = [] } = plain(narration);
  const lines = [speaker, text, body, ...detail].join('\n');

  const found = foundIn(game, event).map((word) => ({
    ...word,
    shown: word.id ? lines.includes(word.text) : mentionsOf([word.text]).test(lines),
  }));
  const shown = found.filter(({ shown }) => shown);

  const passages = shown.filter(({ id }) => id);
  const own = passages.filter(({ id }) => id?.startsWith(`${row.key}.`));
  // A name from the shelf or from a vote is new to the game when it comes into play.
  const texts = new Set(shown.map(({ text }) => text));
  const inPlay = { table: { seats: before.table.seats }, game: before.game };
  const known = namesIn(game, inPlay, (name) => texts.has(name));
  const fresh = shown.filter(({ text }) => !known.has(text));
  // A boss's line has been on its sheet all along, and is said only now.
  const notes = shown.filter(({ kind }) => kind === 'note');
  const written = new Set([own, passages, fresh, notes].find((some) => some.length > 0));

  return [...shown, ...found.filter(({ shown, id }) => !shown && !id)]
    .slice(0, LIMITS.entryWords)
    .map((word) => ({ ...word, written: written.has(word) }));
}

/** A place counts the event's fields, so it stays the same when other words are taken out. */
function foundIn(game: Game, event: { type: string }): Omit<FoundWord, 'shown' | 'written'>[] {
  const passages = passagesIn(event).map(({ id, text }) => ({
    id,
    text,
    kind: 'passage' as const,
  }));
  const names = fieldsOf(game)
    .words.texts(schemaOfEvent(game, event), event)
    .filter(isNameOrNote)
    .map(({ text, mark }) => ({ text, kind: mark === 'name' ? mark : ('note' as const) }));

  const first = new Map<string, Omit<FoundWord, 'shown' | 'written'>>();
  for (const [place, word] of [...passages, ...names].entries()) {
    const key = 'id' in word ? `passage ${word.id}` : `name ${word.text}`;
    const isPersonal = 'id' in word ? word.text !== '' : isOwnName(game, word.text);
    if (isPersonal && !first.has(key)) first.set(key, { ...word, place });
  }
  return [...first.values()];
}

function isOwnName(game: Game, text: string): boolean {
  return text !== ERASED && !stockOf(game).has(text);
}
