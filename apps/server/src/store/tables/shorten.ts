// A row is too small to deflate: setting zlib up costs more than all the rest of storing it. So each
// common phrase becomes two characters, the first of which is one that JSON never holds unescaped.
import { PHRASES } from './phrases.ts';

const LAST_LEAD = 8;
const CODES_TO_A_LEAD = 64;
const FIRST_TRAIL = 48;
const BYTE_VALUES = 256;

/**
 * The phrases as a trie, whose nodes are numbered as they are made. Most have one child, which is
 * the next node, and is found in the small `firstByte` without a look at `children`.
 */
const mostNodes = PHRASES.join('').length + 1;
const firstByte = new Uint8Array(mostNodes);
const children = new Uint16Array(mostNodes * BYTE_VALUES);
/** One more than the place of the phrase that ends at each node. */
const endings = new Uint16Array(mostNodes);

function childOf(node: number, byte = 0): number {
  return firstByte[node] === byte ? node + 1 : (children[node * BYTE_VALUES + byte] ?? 0);
}

let lastNode = 0;
for (const [place, phrase] of PHRASES.entries()) {
  let node = 0;
  for (const byte of Buffer.from(phrase)) {
    if (!childOf(node, byte)) {
      if (node === lastNode++) firstByte[node] = byte;
      else children[node * BYTE_VALUES + byte] = lastNode;
    }
    node = childOf(node, byte);
  }
  endings[node] = place + 1;
}

const scratch = Buffer.alloc(65_536);

/** Each phrase is longer than its code, so the bytes are rewritten in place. */
export function shorten(json: string): string {
  const mostBytes = json.length * 3;
  const bytes = mostBytes > scratch.length ? Buffer.allocUnsafe(mostBytes) : scratch;
  const length = bytes.write(json);

  let written = 0;
  for (let read = 0; read < length;) {
    let longest = 0;
    let end = read + 1;
    for (let at = read, node = 0; at < length;) {
      node = childOf(node, bytes[at++]);
      if (node === 0) break;
      if (endings[node] === 0) continue;
      longest = endings[node] ?? 0;
      end = at;
    }

    if (longest === 0) bytes[written++] = bytes[read] ?? 0;
    else {
      bytes[written++] = 1 + Math.floor((longest - 1) / CODES_TO_A_LEAD);
      bytes[written++] = FIRST_TRAIL + ((longest - 1) % CODES_TO_A_LEAD);
    }
    read = end;
  }
  return bytes.toString('utf8', 0, written);
}

/** Plain JSON, as 1.0.0 stored it, stays as it is. So does a code with no phrase, which will not parse. */
export function expand(short: string): string {
  let json = '';
  let copied = 0;
  for (let at = 0; at < short.length; at++) {
    const lead = short.charCodeAt(at);
    if (lead > LAST_LEAD) continue;

    const phrase = PHRASES[(lead - 1) * CODES_TO_A_LEAD + short.charCodeAt(at + 1) - FIRST_TRAIL];
    if (phrase === undefined) continue;
    json += short.slice(copied, at) + phrase;
    copied = ++at + 1;
  }
  return json + short.slice(copied);
}
