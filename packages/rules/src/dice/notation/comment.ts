// Telling a roll’s words from its formula. Where they could be either, the roll is refused.

/** Straight after a formula, these were surely meant as part of it. */
const STRAY_START = /^(\P{L}*\d+\b|(df|k[hl]?|d[hl]|ro?|x)\d*\b|(min|max)\d|[!<>=^%)])/iu;

/** And so were these, wherever they stand. */
const NOTATION = [
  /(?<![\p{L}\d])(\d*d[\d%]|\d+(df|p)\b|(k[hl]|d[hl])\d)/iu,
  /([-*/^\p{Sm}]|\b(x|plus|minus|times))[\s([]*\p{N}(?!\d*(st|nd|rd|th)\b)/iu,
  /\b(keep|drop)\s+(the\s+)?(\d|high|low)/i,
  /\+$/,
];

const IN_BRACKETS = String.raw`\s*(\[[^[\]]*\]|\(\p{L}[^()]*\))`;
const WORD = String.raw`\s+\p{L}([\p{L}\p{M}'’]|[-/](?=\p{L}))*[.,]?`;
const LABEL = new RegExp(`^(${IN_BRACKETS}|${WORD})+`, 'u');

const HASH_AFTER_LABEL = /(?<=^\s*\[[^[\]]*\])\s*#/;

const MORE_FORMULA = /^\s*[-+*/]\s*([\d(]|d[\d%]|df\b|(abs|ceil|floor|round)\s*\()/i;
const ORDINAL = /^\W*\d+(st|nd|rd|th)\b/i;

/**
 * After plain words a sign may be prose: "my +1 sword", "goblin-2", "to hit / 1d8 damage". A dash
 * or a slash counts only before a lone number.
 */
const MAYBE_PROSE = /^(\s+\+\d+\s+\p{L}|[-/]|\s+[-/](?!\s*[\d.]+\s*($|[-+*/)[#])))/u;

export function holdsNotation(words: string): boolean {
  return STRAY_START.test(words) || NOTATION.some((pattern) => pattern.test(words));
}

/** The label that this starts with, if the formula goes on after it: " fire" in " fire + 3". */
export function labelAt(rest: string, inBrackets: boolean): string | undefined {
  const label = LABEL.exec(rest)?.[0];
  if (label === undefined || holdsNotation(label.trim())) return undefined;

  const after = rest.slice(label.length);
  if (inBrackets && /^\s*\)/.test(after)) return label;
  if (!MORE_FORMULA.test(after) || ORDINAL.test(after)) return undefined;
  return /[\])]$/.test(label) || !MAYBE_PROSE.test(after) ? label : undefined;
}

/** A roll's labels and closing words as one comment: "slashing, fire". */
export function commentOf(pieces: string[]): string {
  return pieces
    .flatMap((piece) => piece.split(HASH_AFTER_LABEL))
    .map((piece) => piece.trim().replace(/^[[(［（]([^[\]()［］（）]*)[\])］）]$/, '$1'))
    .filter((piece) => piece !== '')
    .join(', ');
}
