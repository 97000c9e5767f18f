import { forSearch } from '@roundkeeper/protocol';
import type { Action } from '@roundkeeper/rules';

/** Fewer letters than this are offered a move, but never make one: `/re` may be a slip for `/r`. */
const FEWEST_LETTERS = 3;

export interface TypedMove<Listed extends Action> {
  /** The one move that the words mean. */
  meant?: Listed | undefined;
  /** Every move that they could be the beginning of. */
  fitting: Listed[];
}

/**
 * Finds the listed moves that hold all the typed words. One is meant only if each of the others is
 * that move with something added, such as a skill, so a target is never guessed.
 */
export function typedMove<Listed extends Action>(
  line: string,
  actions: Listed[],
): TypedMove<Listed> {
  const typed = wordsIn(line);
  const [first = '', ...rest] = typed;
  const aliased = actions.filter(({ alias }) => alias === first);
  const [offered, wanted] = aliased.length > 0 ? [aliased, rest] : [actions, typed];

  const all = offered.map((action) => ({ action, words: wordsIn(action.label) }));
  const begun = all.filter(({ words }) => holdsAll(words, wanted, startsWith));
  const whole = begun.filter(({ words }) => holdsAll(words, wanted));
  const likeliest = whole.length > 0 ? whole : begun;

  const [shortest] = likeliest.toSorted((a, b) => a.words.length - b.words.length);
  const isPlainest = shortest && likeliest.every(({ words }) => holdsAll(words, shortest.words));
  const isSpelt = typed.join('').length >= FEWEST_LETTERS || (whole.length > 0 && first !== '');
  return {
    meant: isPlainest && isSpelt ? shortest.action : undefined,
    fitting: begun.map(({ action }) => action),
  };
}

/** Whether a line is a move's whole label, as it is once completed. */
export function spellsOut(line: string, { label }: Action): boolean {
  return wordsIn(line).join(' ') === wordsIn(label).join(' ');
}

function wordsIn(text: string): string[] {
  return forSearch(text).match(/[\p{L}\p{M}]+|\p{N}+|\p{Extended_Pictographic}/gu) ?? [];
}

/** Each wanted word uses up one of the words. */
function holdsAll(words: string[], wanted: string[], fits = isEqual): boolean {
  const left = [...words];
  return wanted.every((part) => {
    const place = left.findIndex((word) => fits(word, part));
    return place >= 0 && left.splice(place, 1);
  });
}

function isEqual(word: string, part: string): boolean {
  return word === part;
}

/** A number has to be typed whole, or `DC 1` would be taken for `DC 10`. */
function startsWith(word: string, part: string): boolean {
  return /^\p{N}/u.test(part) ? word === part : word.startsWith(part);
}
