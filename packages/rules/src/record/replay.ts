import { diff, feedEntry, type FeedEntry } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Board, Game } from '../game/game.ts';
import { watching } from '../game/watch.ts';
import { entriesOf, type Row, type Session } from '../session/index.ts';
import { withCorrections } from '../table/recap.ts';
import type { Audience } from '../table/state.ts';

/** A fight or a story. */
export const chapter = z.object({
  id: z.string().describe('The feed entry that began it.'),
  at: z.number(),
  title: z.string(),
  ending: z.string().optional().describe('How it ended, if it has.'),
});
export type Chapter = z.infer<typeof chapter>;

export const chapterList = z.object({ chapters: z.array(chapter), scenes: z.array(chapter) });
export type ChapterList = z.infer<typeof chapterList>;

const patch = z.object({
  op: z.enum(['add', 'replace', 'remove']),
  path: z.array(z.union([z.string(), z.number()])),
  value: z.unknown().optional(),
});

const frame = z.object({
  entries: z.array(feedEntry),
  patches: z.array(patch).describe('What changed in the game’s view since the frame before.'),
  secret: z.literal(true).optional().describe('Spectators saw nothing of it, so link to another.'),
});
type Frame = z.infer<typeof frame>;

export const replayPage = z.object({
  view: z.custom<Board>().describe('The game’s view at the first frame.'),
  frames: z.array(frame),
  place: z.int().optional().describe('The frame that shows the moment that was asked for.'),
  later: z.string().optional().describe('The entry that the next page starts from, if any.'),
});
export type ReplayPage = z.infer<typeof replayPage>;

/** Whether these entries begin or end a fight, and still stand. */
export function isMarked(entries: FeedEntry[], mark: 'start' | 'end'): boolean {
  return entries.some((entry) => entry.mark === mark && !entry.voided);
}

/**
 * The fights and stories among some entries, oldest first. One that was undone is left out,
 * and so is a story that was swapped for another before it had begun.
 */
export function chaptersOf(entries: FeedEntry[]): Chapter[] {
  const chapters: Chapter[] = [];

  for (const { id, at, text, mark, voided } of entries) {
    const last = chapters.at(-1);
    if (voided) continue;
    if (mark === 'start' && last && last.ending === undefined) chapters.pop();
    if (mark === 'start') chapters.push({ id, at, title: text });
    if (mark === 'end' && last) last.ending ??= text;
  }
  return chapters;
}

/** The scenes that were shown among some entries, and still stand. A replay can start at each. */
export function scenesOf(entries: FeedEntry[]): Chapter[] {
  const shown = entries.filter(({ milestone, voided }) => milestone === 'scene' && !voided);
  return withCorrections(shown).map(({ id, at, text }) => ({ id, at, title: text }));
}

/** How the fight or story in these entries ended. They may begin with the end of the one before. */
export function endingOf(entries: FeedEntry[]): string | undefined {
  const standing = entries.filter(({ voided }) => !voided);
  const start = standing.findIndex(({ mark }) => mark === 'start');
  return standing.slice(start + 1).find(({ mark }) => mark === 'end')?.text;
}

interface ReplayOptions {
  now: Session;
  audience: Audience;
  /** A page is full with this many frames, or with the frame that takes them past these bytes. */
  limits: { frames: number; bytes: number };
  /** The row whose place in the page is wanted. */
  moment?: number;
  /** The entry that the page was asked to start from. */
  from?: string;
}

/**
 * Builds a page of a replay as one audience saw it. Each view is built afresh from the state of
 * the time, so a later reveal changes nothing. Only what is undone is read from the present.
 */
export class ReplayBuilder {
  page: ReplayPage | undefined;
  /** The fight is over, or the page is full. */
  done = false;
  /** The page was full before it came to the moment. */
  missedMoment = false;
  /** Only what the audience is sent counts, or a secret would move the page's end. */
  private bytes = 0;
  private shown: Board | undefined;
  private readonly see: (state: Board) => Board;

  constructor(
    private readonly game: Game,
    private readonly options: ReplayOptions,
  ) {
    this.see = watching(game, options.audience === 'gm' ? 'gm' : 'public');
  }

  /** Takes the next row, with its entries as they read now and the game that it led to. */
  add(row: Row, entries: FeedEntry[], state: Board): void {
    if (this.done || entries.length === 0) return;

    const { page } = this;
    const { limits } = this.options;
    if (page && isMarked(entries, 'start') && !isMarked(entries, 'end')) {
      this.done = true;
    } else if (page && (page.frames.length === limits.frames || this.bytes > limits.bytes)) {
      page.later = entries[0]?.id;
      this.missedMoment = this.isUpToMoment(row);
      this.done = true;
    } else {
      this.addFrame(row, entries, this.see(state));
      this.done = isMarked(entries, 'end') && (page !== undefined || !this.opensNext(entries));
    }
  }

  private addFrame(row: Row, entries: FeedEntry[], view: Board): void {
    this.page ??= { view, frames: [] };
    if (this.isUpToMoment(row)) this.page.place = this.page.frames.length;

    const added: Frame = { entries, patches: diff(this.shown ?? view, view) };
    if (!this.isPublic(row)) added.secret = true;
    this.page.frames.push(added);
    this.bytes += new TextEncoder().encode(JSON.stringify(added)).length;
    this.shown = view;
  }

  /**
   * One command can end a story and begin the next. A page that starts there is of the next,
   * unless it starts from the ending, as the last page of the story before may.
   */
  private opensNext(entries: FeedEntry[]): boolean {
    const from = entries.findIndex(({ id }) => id === this.options.from);
    return isMarked(entries, 'start') && (from < 0 || !isMarked(entries.slice(from), 'end'));
  }

  private isUpToMoment({ seq }: Row): boolean {
    const { moment } = this.options;
    return moment !== undefined && seq <= moment;
  }

  private isPublic(row: Row): boolean {
    const { now, audience } = this.options;
    return audience === 'public' || entriesOf(this.game, now, row, 'public', []).length > 0;
  }
}
