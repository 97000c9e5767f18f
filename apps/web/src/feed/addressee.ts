import type { Id } from '@roundkeeper/protocol';
import { nameKey } from '@roundkeeper/rules/table';

/** Somebody who can be whispered to. */
export interface Listener {
  /** Undefined for the GM, whichever seats that is. */
  seat?: Id;
  name: string;
  /** Other names that are surely theirs. */
  aliases: string[];
  /** Whom they play. Such a name only suggests them, since a whisper may be about a character. */
  characters: string[];
}

/** One way to read what follows `/w`. */
export interface Reading {
  listener: Listener;
  text: string;
}

/** Whom a whisper is surely for, or else the readings that the writer has to choose from. */
export function addressOf(words: string, listeners: Listener[]): Reading | Reading[] {
  const splits = splitsOf(words);
  const readings = (fits: (split: Split, listener: Listener) => boolean): Reading[] =>
    listeners.flatMap((listener) => {
      const split = splits.find((split) => fits(split, listener));
      return split ? [{ listener, text: split.text }] : [];
    });

  const [addressed] = readings((split, listener) => split.closed && isCalled(split, listener));
  if (addressed) return addressed;

  const [named] = readings(isCalled);
  if (named) {
    // "Ann Marei is here" names Ann, and yet is likelier to be for Ann Marie.
    const rivals = readings(
      (split, listener) =>
        isCalled(split, listener) ||
        (split !== splits[0] && isOneSlipApart(split.name, keyOf(listener.name))),
    );
    return rivals.length > 1 ? rivals : named;
  }

  const alike = readings(resembles).filter(({ listener }) => listener.seat !== undefined);
  const gm = listeners.find(({ seat }) => seat === undefined);
  if (!gm) return alike;

  // A player's words are for the GM, unless they start with something like a name.
  const toGm = { listener: gm, text: words };
  return alike.length > 0 ? [...alike, toGm] : toGm;
}

/** The words cut where a name could end. `closed` is by a colon or a quote, which says that it does. */
interface Split {
  name: string;
  text: string;
  closed: boolean;
}

const MOST_SPLITS = 40;

function splitsOf(words: string): Split[] {
  const gaps = [...words.matchAll(/["”]?[:：]\s*|["”]\s+|[,、，]\s*|\s+|$/g)].slice(0, MOST_SPLITS);
  return gaps.map(({ 0: gap, index }) => ({
    name: keyOf(words.slice(0, index)),
    text: words.slice(index + gap.length),
    closed: /[:："”]/.test(gap),
  }));
}

function keyOf(name: string): string {
  return nameKey(name).replace(/^@|["“”]/g, '');
}

function isCalled(split: Split, { name, aliases }: Listener): boolean {
  return [name, ...aliases].map(keyOf).includes(split.name);
}

function resembles(split: Split, { name, characters }: Listener): boolean {
  const withoutAccents = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');
  const wanted = withoutAccents(split.name);
  const names = [name, ...characters].flatMap((whole) => [whole, ...whole.split(/\s+/, 1)]);

  return names
    .map((other) => withoutAccents(keyOf(other)))
    .some(
      (other) =>
        other === wanted ||
        (wanted.length > 2 && other.startsWith(wanted)) ||
        (wanted.length > 1 && isOneSlipApart(wanted, other)),
    );
}

/** One letter is wrong, missing or extra, or two are swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;

  const [left, right] = [a.slice(same), b.slice(same)];
  const swapped = left.charAt(1) + left.charAt(0) + left.slice(2);
  return [left.slice(1), swapped].includes(right) || [left, left.slice(1)].includes(right.slice(1));
}
