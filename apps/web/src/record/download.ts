import type { SessionApi } from '@roundkeeper/client';
import { keyOfEntry } from '@roundkeeper/rules/session';
import type { Table } from '../table/table.svelte.ts';
import type { JobControl } from './job.svelte.ts';

type Source = Pick<SessionApi, 'fetch'>;
type Chunks = AsyncIterable<Uint8Array<ArrayBuffer>>;

const NEWLINE = 10;
/** Enough of a line for the header, or for the id of an entry. */
const HEAD_BYTES = 1_024;
const PART_BYTES = 8_000_000;

/** Retires the seeds that this seat may see, so that the rolls so far can be checked. */
export async function revealSeeds({ api, me }: Table): Promise<void> {
  if (!me) return;
  await api.send({ type: 'dice.reveal' });
  if (me.gm) await api.send({ type: 'dice.reveal', secret: true });
}

export async function* downloadExport(
  api: Source,
  { signal, report }: JobControl,
  { pictures = true } = {},
): Chunks {
  const meter = new ExportMeter();
  const response = await api.fetch('/export', { query: { pictures: String(pictures) }, signal });

  for await (const chunk of chunksOf(response)) {
    const { bytes, share, atPictures } = meter.add(chunk);
    report(
      atPictures
        ? { text: 'Downloading the pictures…', bytes }
        : { text: 'Downloading the session…', bytes, share },
    );
    yield chunk;
  }
}

export async function* downloadTranscript(api: Source, control: JobControl): Chunks {
  const response = await api.fetch('/feed.md', { signal: control.signal });
  yield* downloadFile(response, 'Downloading the feed…', control);
}

export async function* downloadFile(
  response: Response,
  text: string,
  { report }: JobControl,
): Chunks {
  let bytes = 0;
  for await (const chunk of chunksOf(response)) {
    bytes += chunk.length;
    report({ text, bytes });
    yield chunk;
  }
}

/** Hands the bytes over a few megabytes at a time, since a browser can keep blobs on its disk. */
export async function blobOf(chunks: Chunks): Promise<Blob> {
  const parts: Blob[] = [];
  const held: BlobPart[] = [];
  let heldBytes = 0;

  for await (const chunk of chunks) {
    held.push(chunk);
    heldBytes += chunk.length;
    if (heldBytes < PART_BYTES) continue;
    parts.push(new Blob(held.splice(0)));
    heldBytes = 0;
  }
  return new Blob([...parts, ...held]);
}

/** Safari cannot iterate over a stream. */
async function* chunksOf({ body }: Response): Chunks {
  const reader = body?.getReader();

  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Error('The download broke off before its end. Try again.');
    });
    if (done) return;
    yield value;
  }
}

/**
 * An export is written as it is sent, so its size is not known. But its first line gives the number
 * of commands in it, and each list, row and entry begins a line.
 */
class ExportMeter {
  readonly #decoder = new TextDecoder();
  #bytes = 0;
  #head = '';
  #total: number | undefined;
  #list = '';
  #commands = 0;
  #lastKey = '';

  add(chunk: Uint8Array): { bytes: number; share?: number; atPictures: boolean } {
    this.#bytes += chunk.length;

    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      if (this.#head.length < HEAD_BYTES) {
        this.#head += this.#decoder.decode(
          chunk.subarray(start, Math.min(end, start + HEAD_BYTES)),
        );
      }
      if (newline >= 0) this.#endLine();
      start = end + 1;
    }

    const share = this.#total ? Math.min(1, this.#commands / this.#total) : undefined;
    return { bytes: this.#bytes, share, atPictures: this.#list === 'pictures' };
  }

  #endLine(): void {
    const line = this.#head;
    this.#head = '';

    if (this.#total === undefined) {
      this.#total = Number(/"rev":(\d+)/.exec(line)?.[1] ?? 0);
    } else if (!line.startsWith('{')) {
      this.#list = /^"(\w+)":/.exec(line)?.[1] ?? this.#list;
    } else if (this.#list === 'log') {
      this.#commands += 1;
    } else if (this.#list === 'feed') {
      const key = keyOfEntry(/"id":"([^"]*)"/.exec(line)?.[1] ?? '');
      if (key !== this.#lastKey) this.#commands += 1;
      this.#lastKey = key;
    }
  }
}
