import { LIMITS } from '@roundkeeper/protocol';
import { JSONParser, TokenType } from '@streamparser/json';
import { FORMAT } from '../table/log.ts';
import { checkPart } from './check-part.ts';
import {
  BadExport,
  EXPORT_FORMAT,
  exportHeader,
  type ExportHeader,
  type Part,
} from './export-file.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Lets other work run, in the midst of a long job. */
export type Pause = () => Promise<unknown>;

export interface OpenedExport {
  header: ExportHeader;
  /** The rest of the file, a few milliseconds' work at a time. */
  parts: AsyncIterable<Part[]>;
}

const HEADER_FIELDS = Object.keys(exportHeader.shape);
const PATHS = [...HEADER_FIELDS, 'view', 'log.*', 'feed.*', 'pictures.*'].map(
  (path) => `$.${path}`,
);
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
  let partValues = 0;
  const parser = guardedParser(() => (partValues += 1));
  const batch: Part[] = [];
  let read = 0;
  let partBegan = 0;

  parser.onValue = ({ key, value, stack }) => {
    const section = String(stack[1]?.key ?? key);
    if (HEADER_FIELDS.includes(section)) fields[section] = value;
    else batch.push({ section, value });
    partBegan = read;
    partValues = 0;
  };

  for await (const slice of slices) {
    parser.write(slice);
    read += slice.length;
    if (read - partBegan > LIMITS.importPartBytes) {
      throw tooLarge('One row or picture of an export', LIMITS.importPartBytes);
    }
    if (partValues > LIMITS.importPartValues) {
      const most = LIMITS.importPartValues.toLocaleString('en');
      throw new BadExport(
        'export_too_large',
        `One row of an export can hold at most ${most} values.`,
        'limit',
      );
    }
    yield batch.splice(0);
    await pause();
  }

  if (read === 0) throw new BadExport('not_an_export', 'This file is empty.');
  if (!parser.isEnded) {
    throw new BadExport('export_cut_short', `This file is cut short, after ${read} bytes.`);
  }
}

async function* slicesOf(bytes: Bytes): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
      yield chunk.subarray(at, at + SLICE_BYTES);
    }
  }
}

/** Refuses what would harm the code that walks a part: endless depth, or a key for a prototype. */
function guardedParser(countValue: () => void): JSONParser {
  const parser = new JSONParser({ paths: PATHS, keepStack: false });
  let depth = 0;
  let previous: unknown;
  let reached = 0;

  parser.onError = (error) => {
    if (error instanceof BadExport) throw error;
    throw new BadExport(
      'not_json',
      `This file is not JSON in UTF-8: it goes wrong near byte ${reached}.`,
    );
  };

  parser.onToken = ({ token, value, offset }) => {
    reached = offset;
    const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
    if (opens || token === TokenType.COMMA) countValue();
    if (opens) depth += 1;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;

    if (depth > LIMITS.importNesting) {
      throw new BadExport(
        'not_an_export',
        `This file nests more than ${LIMITS.importNesting} levels deep.`,
      );
    }
    if (token === TokenType.COLON && previous === '__proto__') {
      throw new BadExport(
        'not_an_export',
        'This file has a field named __proto__, as no export does.',
      );
    }
    previous = value;
  };
  return parser;
}

function tooLarge(what: string, bytes: number): BadExport {
  return new BadExport(
    'export_too_large',
    `${what} can be at most ${bytes / 1_000_000} MB.`,
    'limit',
  );
}
