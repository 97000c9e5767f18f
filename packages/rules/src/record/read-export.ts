import { LIMITS } from '@roundkeeper/protocol';
import { FORMAT } from '../table/log.ts';
import { checkPart } from './check-part.ts';
import {
  BadExport,
  EXPORT_FORMAT,
  exportHeader,
  type ExportHeader,
  type Part,
} from './export-file.ts';
import { ExportSplitter } from './export-splitter.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Lets other work run, in the midst of a long job. */
export type Pause = () => Promise<unknown> | undefined;

export interface OpenedExport {
  header: ExportHeader;
  /** The rest of the file, a few rows at a time. */
  parts: AsyncIterable<Part[]>;
}

const HEADER_FIELDS = Object.keys(exportHeader.shape);
const SECTIONS = ['view', 'log', 'feed', 'pictures'];
const SLICE_BYTES = 16_384;
const LATE_HEADER =
  `The fields ${HEADER_FIELDS.join(', ')} must come in the first ` +
  `${LIMITS.importHeaderBytes / 1e6} MB of an export. Move them to its start, where Roundkeeper writes them.`;
const NOT_AN_EXPORT = 'This file is not the export of a Roundkeeper session.';

/** Reads an export of any size as it arrives. Throws `BadExport`, now or from `parts`. */
export async function readExport(bytes: Bytes, pause: Pause): Promise<OpenedExport> {
  const slices = slicesOf(bytes);
  const early: Uint8Array[] = [];

  // We write the header first, but a tool that sorts keys puts some of it last. What comes before
  // is kept as bytes and parsed again, since parsed it could be twenty times as large.
  async function* upToHeader(): AsyncGenerator<Uint8Array> {
    for (let held = 0; held <= LIMITS.importHeaderBytes;) {
      const { done, value } = await slices.next();
      if (done) return;
      early.push(value);
      held += value.length;
      yield value;
    }
    throw new BadExport('export_too_large', LATE_HEADER, 'limit');
  }

  async function* fromTheStart(): AsyncGenerator<Uint8Array> {
    yield* early.splice(0);
    yield* slices;
  }

  const fields: Record<string, unknown> = {};
  const search = batchesOf(upToHeader(), fields, pause);
  while (!HEADER_FIELDS.every((field) => field in fields) && !(await search.next()).done);

  return { header: headerOf(fields), parts: batchesOf(fromTheStart(), {}, pause) };
}

function headerOf(fields: Record<string, unknown>): ExportHeader {
  if (fields.format !== EXPORT_FORMAT) throw new BadExport('not_an_export', NOT_AN_EXPORT);
  if (typeof fields.version === 'number' && fields.version > FORMAT) {
    throw new BadExport(
      'newer_format',
      `This export is in format ${fields.version}, from a newer Roundkeeper. This one reads format ${FORMAT}: upgrade it.`,
    );
  }

  const { data, refusal } = checkPart(exportHeader, fields);
  if (refusal) throw new BadExport('damaged_export', `The export is damaged: ${refusal.message}.`);
  return data;
}

async function* batchesOf(
  slices: AsyncIterable<Uint8Array>,
  fields: Record<string, unknown>,
  pause: Pause,
): AsyncGenerator<Part[], void> {
  const splitter = new ExportSplitter();

  for await (const slice of slices) {
    const parts = splitter.write(slice);
    for (const { section, value } of parts) {
      if (HEADER_FIELDS.includes(section)) fields[section] = value;
    }
    yield parts.filter(({ section }) => SECTIONS.includes(section));
    await pause();
  }
  splitter.end();
}

async function* slicesOf(bytes: Bytes): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
      yield chunk.subarray(at, at + SLICE_BYTES);
    }
  }
}
