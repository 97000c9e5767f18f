import { LIMITS } from '@roundkeeper/protocol';
import { BadExport, type Part } from './export-file.ts';

/** The fields whose items are parts, each of its own. Any other field is one part. */
const LISTS = ['log', 'feed', 'pictures'];

/** Where the reading stands in `{"key": value, "list": [item, item]}`. */
type Place = 'start' | 'key' | 'value' | 'item' | 'afterList' | 'end';

/** The punctuation that can end each place, and the place that follows it. */
const NEXT: Record<Place, Partial<Record<string, Place>>> = {
  start: { '{': 'key' },
  key: { ':': 'value', '}': 'end' },
  value: { '[': 'item', ',': 'key', '}': 'end' },
  item: { ',': 'item', ']': 'afterList' },
  afterList: { ',': 'key', '}': 'end' },
  end: {},
};

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

const BLANK = /^[ \t\r\n]*$/;
/** The word, or an escape that could spell one of its letters. */
const MAY_NAME_PROTOTYPE = /__proto__|\\u00[5-7]/;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Cuts an export into its parts as it arrives. It finds only where each part ends, and leaves the
 * rest to `JSON.parse`, which is ten times as fast as a streaming parser. It refuses what would harm
 * the code that walks a part: endless size or depth, or a key for a prototype.
 */
export class ExportSplitter {
  #place: Place = 'start';
  #lastMark = '';
  #section = '';
  #read = 0;

  // Of the piece between two marks that is being read.
  #began = 0;
  #earlier = new Uint8Array(0);
  #depth = 0;
  #values = 0;
  #isInString = false;
  #isEscaped = false;

  /** Gives the parts that end in these bytes. */
  write(bytes: Uint8Array): Part[] {
    const parts: Part[] = [];

    for (let rest = bytes; rest.length > 0;) {
      const end = this.#findMark(rest);
      const piece = rest.subarray(0, end);
      this.#checkSize(piece);
      if (end === rest.length) {
        this.#keep(piece);
        break;
      }

      const part = this.#take(this.#textUpTo(piece), String.fromCharCode(rest[end] ?? 0));
      if (part) parts.push(part);
      this.#began = this.#read += 1;
      this.#values = 0;
      rest = rest.subarray(end + 1);
    }
    return parts;
  }

  end(): void {
    if (this.#read === 0) throw new BadExport('not_an_export', 'This file is empty.');
    if (this.#place !== 'start' && this.#place !== 'end') {
      throw new BadExport('export_cut_short', `This file is cut short, after ${this.#read} bytes.`);
    }

    // JSON that is no object is refused later, for its lack of a header.
    const text = this.#textUpTo(new Uint8Array(0));
    if (this.#place === 'start') this.#parse(text);
    else if (!BLANK.test(text)) throw notJson(this.#began);
  }

  /** The first punctuation that is no part of the piece, or else the length. */
  #findMark(bytes: Uint8Array): number {
    const deepest = LIMITS.importNesting - (this.#place === 'item' ? 2 : 1);
    let at = this.#isInString ? this.#skipString(bytes, 0) + 1 : 0;

    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        at = this.#skipString(bytes, at + 1);
      } else if (byte === COMMA || byte === COLON) {
        if (this.#depth === 0) return at;
        if (byte === COMMA) this.#values += 1;
      } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (this.#depth === 0 && !this.#opensPart(byte)) return at;
        this.#values += 1;
        if (++this.#depth > deepest) throw tooDeep();
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
        if (this.#depth === 0) return at;
        this.#depth -= 1;
      }
    }
    return bytes.length;
  }

  /** The place of the closing quote, or else the length. */
  #skipString(bytes: Uint8Array, from: number): number {
    let at = this.#isEscaped ? from + 1 : from;
    while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;

    this.#isInString = at >= bytes.length;
    this.#isEscaped = at > bytes.length;
    return at;
  }

  #opensPart(bracket: number): boolean {
    if (this.#place === 'start') return bracket === OPEN_LIST;
    if (this.#place !== 'value') return this.#place === 'item';
    return bracket === OPEN_OBJECT || !LISTS.includes(this.#section);
  }

  /** Takes the text before a mark, and moves on to the place after it. */
  #take(text: string, mark: string): Part | undefined {
    const place = this.#place;
    const next = NEXT[place][mark];
    const isEmpty = ['{}', '[]'].includes(this.#lastMark + mark) && BLANK.test(text);
    if (!next) throw notJson(this.#read);
    this.#place = next;
    this.#lastMark = mark;

    if (isEmpty) return undefined;
    if (mark === '{' || mark === '[' || place === 'afterList') {
      if (!BLANK.test(text)) throw notJson(this.#began);
      return undefined;
    }

    const value = this.#parse(text);
    if (place !== 'key') return { section: this.#section, value, length: text.length };
    if (mark !== ':' || typeof value !== 'string') throw notJson(this.#began);
    refusePrototype(value, null);
    this.#section = value;
  }

  #parse(text: string): unknown {
    try {
      return JSON.parse(text, MAY_NAME_PROTOTYPE.test(text) ? refusePrototype : undefined);
    } catch (error) {
      throw error instanceof BadExport ? error : notJson(this.#began);
    }
  }

  #checkSize({ length }: Uint8Array): void {
    if (this.#read + length - this.#began > LIMITS.importPartBytes) {
      const most = `${LIMITS.importPartBytes / 1_000_000} MB`;
      throw tooLarge(`One row or picture of an export can be at most ${most}.`);
    }
    if (this.#values > LIMITS.importPartValues) {
      const most = LIMITS.importPartValues.toLocaleString('en');
      throw tooLarge(`One row of an export can hold at most ${most} values.`);
    }
  }

  /** Holds the start of a piece that goes on in later bytes. */
  #keep(bytes: Uint8Array): void {
    const held = this.#read - this.#began;
    if (held + bytes.length > this.#earlier.length) {
      const larger = new Uint8Array(Math.min(2 * (held + bytes.length), LIMITS.importPartBytes));
      larger.set(this.#earlier);
      this.#earlier = larger;
    }
    this.#earlier.set(bytes, held);
    this.#read += bytes.length;
  }

  /** The whole piece that ends with these bytes. */
  #textUpTo(last: Uint8Array): string {
    const isWhole = this.#read === this.#began;
    if (isWhole) this.#read += last.length;
    else this.#keep(last);

    try {
      return utf8.decode(isWhole ? last : this.#earlier.subarray(0, this.#read - this.#began));
    } catch {
      throw notJson(this.#began);
    }
  }
}

function refusePrototype(key: string, value: unknown): unknown {
  if (key !== '__proto__') return value;
  throw new BadExport('not_an_export', 'This file has a field named __proto__, as no export does.');
}

function notJson(byte: number): BadExport {
  const message = `This file is not JSON in UTF-8: it goes wrong near byte ${byte}.`;
  return new BadExport('not_json', message);
}

function tooDeep(): BadExport {
  const message = `This file nests more than ${LIMITS.importNesting} levels deep.`;
  return new BadExport('not_an_export', message);
}

function tooLarge(message: string): BadExport {
  return new BadExport('export_too_large', message, 'limit');
}
