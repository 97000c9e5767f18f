import { diff, feedEntry, type FeedEntry } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Board, Game } from '../game/game.ts';
import { watching } from '../game/watch.ts';
import { entriesOf, fold, type Row, type Session } from '../session/index.ts';
import type { Audience } from '../table/audience.ts';
import { withoutProse } from '../table/elision.ts';

/** A fight or a story. */
export const chapter = z.object({
  id: z.string().describe('The feed entry that began it.'),
  at: z.number(),
  title: z.string(),
  ending: z.string().optional().describe('How it ended, if it has.'),
});
export type Chapter = z.infer<typeof chapter>;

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

export const reel = z.object({
  view: z.custom<Board>().describe('The game’s view at the first frame.'),
  frames: z.array(frame),
  place: z.int().optional().describe('The frame that shows the moment that was asked for.'),
  later: z.string().optional().describe('The entry that the next reel starts from, if any.'),
});
export type Reel = z.infer<typeof reel>;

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

/** How the fight or story in these entries ended. They may begin with the end of the one before. */
export function endingOf(entries: FeedEntry[]): string | undefined {
  const standing = entries.filter(({ voided }) => !voided);
  const start = standing.findIndex(({ mark }) => mark === 'start');
  return standing.slice(start + 1).find(({ mark }) => mark === 'end')?.text;
}

interface CameraOptions {
  now: Session;
  audience: Audience;
  /** The most that a reel holds. */
  frames: number;
  /** The row whose place in the reel is wanted. */
  moment?: number;
}

/**
 * Films a stretch of the log as one audience saw it. Each view is built afresh from the state of
 * the time, so a later reveal changes nothing. Only undos and removals are read from the present.
 */
export class Camera {
  reel: Reel | undefined;
  /** The fight is over, or the reel is full. */
  done = false;
  private shown: Board | undefined;
  private readonly see: (state: Board) => Board;

  constructor(
    private readonly game: Game,
    private readonly sight: CameraOptions,
    private then: Session,
  ) {
    this.see = watching(game, sight.audience === 'gm' ? 'gm' : 'public');
  }

  /** Takes the row that follows the last, with its entries as they read now. */
  film(row: Row, entries: FeedEntry[]): void {
    const { frames } = this.sight;
    this.then = fold(this.game, this.then, [row]);
    if (this.done || entries.length === 0) return;

    if (this.reel && isMarked(entries, 'start') && !isMarked(entries, 'end')) {
      this.done = true;
    } else if (this.reel?.frames.length === frames) {
      this.reel.later = entries[0]?.id;
      this.done = true;
    } else {
      this.add(row, entries);
      // One command can end a story and begin the next.
      const isOpening = this.reel?.frames.length === 1 && isMarked(entries, 'start');
      this.done = isMarked(entries, 'end') && !isOpening;
    }
  }

  private add(row: Row, entries: FeedEntry[]): void {
    const { game, ledger } = this.then;
    const view = this.see(withoutProse(this.sight.now.table, ledger.seq, game));
    this.reel ??= { view, frames: [] };
    const { moment } = this.sight;
    if (moment !== undefined && row.seq <= moment) this.reel.place = this.reel.frames.length;

    const added: Frame = { entries, patches: diff(this.shown ?? view, view) };
    if (!this.isPublic(row)) added.secret = true;
    this.reel.frames.push(added);
    this.shown = view;
  }

  private isPublic(row: Row): boolean {
    const { now, audience } = this.sight;
    return audience === 'public' || entriesOf(this.game, now, row, 'public', []).length > 0;
  }
}
