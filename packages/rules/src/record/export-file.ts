import { id, LIMITS, refuse, type Reason, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { SESSION } from '../prep/files/formats.ts';
import { seenBy } from '../table/state.ts';

/** What an export calls itself, in its `format` field. */
export const EXPORT_FORMAT = SESSION;

const count = z.int().nonnegative();
const LAST_DATE = Date.UTC(9999, 11, 31);
/** No command does more than a few things to each character. */
const MOST_EVENTS = 20 * LIMITS.characters;

export const exportHeader = z.object({
  format: z.literal(EXPORT_FORMAT),
  version: z.int().positive(),
  /** A full export holds the log. The others hold a view and a feed, and cannot be imported. */
  scope: z.enum(['full', 'seat', 'spectator']),
  game: z.string(),
  name: z.string(),
  /** The exporter's revision. In a full export it is the length of the log. */
  rev: count,
});
export type ExportHeader = z.infer<typeof exportHeader>;

/** A row of the log, but for the fingerprint of its command. The game checks the events. */
export const exportedRow = z.object({
  seq: z.int().positive(),
  key: z.string().regex(/^[\w-]{1,48}$/, 'is not a key'),
  seat: id.nullable(),
  rev: count,
  at: count.max(LAST_DATE),
  events: z.array(z.looseObject({ type: z.string() })).max(MOST_EVENTS),
  drew: z.tuple([count, count]),
  seenBy,
  mark: z.enum(['start', 'end', 'milestone']).nullable(),
  /** The passages and documents that this row is the first to refer to, by id. */
  content: z.record(z.string().regex(/^#?[\w.-]{1,63}$/), z.unknown()).optional(),
});
export type ExportedRow = z.infer<typeof exportedRow>;

export const exportedPicture = z.object({
  id,
  type: z.string(),
  base64: z.base64('is not base64'),
});

/** One piece of an export, not yet checked: the view, or an item of one of its lists. */
export interface Part {
  section: string;
  value: unknown;
  /** How long it is in the file. */
  length?: number;
}

/** A file cannot be read as an export. The message names the cause, for whoever brought it. */
export class BadExport extends Error {
  readonly refusal: Refusal;

  constructor(reason: Reason, message: string, code: 'invalid' | 'limit' = 'invalid') {
    super(message);
    this.refusal = refuse(reason, message, code);
  }
}
