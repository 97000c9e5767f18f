import { pace } from '../../pacing.ts';

/** About a millisecond of encoding. Shorter JSON is not worth sharing, and stays a string. */
const CHARACTERS_PER_TURN = 250_000;

/** Long JSON, held once and outside the heap, however many sockets it is written to. */
export class SharedJson {
  #text: string | undefined;

  constructor(readonly bytes: Buffer) {}

  toString(): string {
    return (this.#text ??= this.bytes.toString());
  }
}

/** Text in pieces, which are read one after another. */
export type Pieces = (string | SharedJson)[];

export function bytesOf(pieces: Pieces): Buffer[] {
  return pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece.bytes));
}

/** Encodes a value a member at a time, down to this depth, and lets other work run in between. */
export async function encodeInTurns(value: unknown, depth: number): Promise<string | SharedJson> {
  const encoded: Buffer[] = [];
  let text = '';

  for (const part of partsOf(value, depth)) {
    text += part;
    if (text.length < CHARACTERS_PER_TURN) continue;
    encoded.push(Buffer.from(text));
    text = '';
    await pace();
  }
  if (encoded.length === 0) return text;
  return new SharedJson(Buffer.concat([...encoded, Buffer.from(text)]));
}

function* partsOf(value: unknown, depth: number): Generator<string> {
  if (depth === 0 || typeof value !== 'object' || value === null || Array.isArray(value)) {
    yield JSON.stringify(value);
    return;
  }

  let separator = '';
  yield '{';
  for (const [key, member] of Object.entries(value)) {
    if (member === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    yield* partsOf(member, depth - 1);
    separator = ',';
  }
  yield '}';
}
