import * as z from 'zod';
import { feedEntry } from '../feed.ts';
import { LIMITS } from '../limits.ts';
import { id, text } from '../text.ts';

/** The table and the game each check the fields of their own commands. */
const command = z.looseObject({ type: z.string().max(LIMITS.name) });

export const envelope = z.object({
  id: z.string().min(1).max(LIMITS.commandId).describe('Send it again to get the first answer.'),
  command,
});
export type Envelope = z.infer<typeof envelope>;

export const accepted = z.object({ rev: z.int(), feed: z.array(feedEntry) });
export type Accepted = z.infer<typeof accepted>;

export const viewQuery = z.object({
  as: id.optional().describe('For the GM: a seat to look through, or "spectator".'),
});
export type ViewQuery = z.infer<typeof viewQuery>;

export const viewAnswer = z.object({ rev: z.int(), view: z.unknown() });

export const actionsQuery = z.object({
  offers: z
    .stringbool()
    .optional()
    .describe('Also what would begin something new, such as a duel.'),
});
export type ActionsQuery = z.infer<typeof actionsQuery>;

export const listedAction = z.object({ label: z.string(), command });
export type ListedAction = z.infer<typeof listedAction>;

export const feedQuery = viewQuery.extend({
  limit: z.coerce.number().int().min(1).max(LIMITS.feedPage).default(100),
  before: text(LIMITS.line).optional().describe('The id of an entry.'),
  search: text(LIMITS.line).optional().describe('Only entries that hold all of these words.'),
  pinned: z.stringbool().optional().describe('Only entries that are pinned to the journal.'),
});
export type FeedQuery = z.infer<typeof feedQuery>;

export const feedPage = z.object({
  entries: z.array(feedEntry).describe('The newest, oldest first.'),
  more: z.boolean().describe('Whether there are older ones.'),
});
export type FeedPage = z.infer<typeof feedPage>;

export const milestonesAnswer = z.object({ entries: z.array(feedEntry).describe('Oldest first.') });
export type MilestonesAnswer = z.infer<typeof milestonesAnswer>;

export const recapAnswer = z.object({ recap: z.string().describe('Markdown.') });
export type RecapAnswer = z.infer<typeof recapAnswer>;

export const uploaded = z.object({ id });

const entryWord = z.object({
  place: z.int().describe('What `entry.remove` takes in its `words`.'),
  text: z.string(),
  kind: z.enum(['passage', 'name', 'note']),
  shown: z.boolean().describe('The entry shows it. The others are on a sheet that it brought in.'),
  written: z.boolean().describe('`entry.remove` takes it out unless it is told which.'),
});
export type EntryWord = z.infer<typeof entryWord>;

export const entryWords = z.object({ words: z.array(entryWord) });
export type EntryWords = z.infer<typeof entryWords>;
