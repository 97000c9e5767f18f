import { COMPARISONS, type Selection, type Term, type Test } from './formula.ts';
import { NotationError, type Reader } from './reader.ts';

/** `5p` throws five d10s, and adds up those that show 6 or more. */
const POOL = { low: 1, high: 10, only: { comparison: '>=', to: 6 } } as const;

/** Reads dice such as `4d6kh3`, if dice come next. */
export function parseTerm(reader: Reader): Term | undefined {
  const start = reader.at;
  const textSoFar = () => reader.text.slice(start, reader.at).toLowerCase().replace('df', 'dF');

  const pool = reader.number(/^\d+(?=p\b)/);
  if (pool !== undefined) {
    reader.take(/^p/);
    return { kind: 'dice', text: textSoFar(), count: pool, ...POOL };
  }

  const head = reader.take(/^\d+d|^d(?=[\d%f])/);
  if (head === undefined) return undefined;

  const count = head === 'd' ? 1 : Number.parseInt(head);
  const term: Term = { kind: 'dice', text: '', count, ...parseSides(reader) };
  for (let found = parseModifier(reader, term); found; found = parseModifier(reader, term)) {
    if (Object.keys(found).some((modifier) => modifier in term)) {
      throw new NotationError(`${textSoFar()} has the same kind of modifier twice`);
    }
    Object.assign(term, found);
  }
  return { ...term, text: textSoFar() };
}

function parseSides(reader: Reader): Pick<Term, 'low' | 'high'> {
  if (reader.take(/^%/)) return { low: 1, high: 100 };
  if (reader.take(/^f/)) return { low: -1, high: 1 };
  return { low: 1, high: reader.number() ?? reader.expected('the number of sides') };
}

function parseModifier(reader: Reader, { low, high }: Term): Partial<Term> | undefined {
  if (reader.take(/^min/)) return { min: reader.number() ?? reader.expected('a number') };
  if (reader.take(/^max/)) return { max: reader.number() ?? reader.expected('a number') };

  const explode = reader.take(/^!!?/);
  if (explode) {
    return { explode: { on: parseFaces(reader) ?? equal(high), compound: explode === '!!' } };
  }

  const reroll = reader.take(/^ro?/);
  if (reroll) return { reroll: { on: parseFaces(reader) ?? equal(low), once: reroll === 'ro' } };

  const keep = reader.take(/^k[hl]?/);
  if (keep) return { keep: parseSelection(reader, keep === 'kl' ? 'lowest' : 'highest') };

  const drop = reader.take(/^d[hl]|^d(?=\d)/);
  if (drop) return { drop: parseSelection(reader, drop === 'dh' ? 'highest' : 'lowest') };

  const success = parseTest(reader);
  if (!success) return undefined;
  if (!reader.take(/^f/)) return { target: { success, failure: undefined } };
  return { target: { success, failure: parseFaces(reader) ?? reader.expected('a comparison') } };
}

function parseSelection(reader: Reader, end: Selection['end']): Selection {
  return { end, count: reader.number() ?? 1 };
}

/** After a modifier, a bare number stands for that face. */
function parseFaces(reader: Reader): Test | undefined {
  const face = reader.number();
  return face === undefined ? parseTest(reader) : equal(face);
}

function parseTest(reader: Reader): Test | undefined {
  const comparison = reader.takeKey(/^\s*(<>|<=|>=|[<>=])/, COMPARISONS);
  if (comparison === undefined) return undefined;
  return { comparison, to: reader.number(/^\s*-?\d+/) ?? reader.expected('a number') };
}

function equal(to: number): Test {
  return { comparison: '=', to };
}
