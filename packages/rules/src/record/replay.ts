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
});
type Frame = z.infer<typeof frame>;

export const reel = z.object({
  view: z.custom<Board>().describe('The game’s view at the first frame.'),
  frames: z.array(frame),
  later: z.string().optional().describe('The entry that the next reel starts from, if any.'),
});
export type Reel = z.infer<typeof reel>;

/** Whether these entries begin or end a fight, and still stand. */
export function isMarked(entries: FeedEntry[], mark: 'start' | 'end'): boolean {
  return entries.some((entry) => entry.mark === mark && !entry.voided);
}

/** The fights and stories among some entries, oldest first. One that was undone is left out. */
export function chaptersOf(entries: FeedEntry[]): Chapter[] {
  const chapters: Chapter[] = [];

  for (const { id, at, text, mark, voided } of entries) {
    const last = chapters.at(-1);
    if (voided) continue;
    if (mark === 'start') chapters.push({ id, at, title: text });
    if (mark === 'end' && last) last.ending ??= text;
  }
  return chapters;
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
    private readonly sight: { now: Session; audience: Audience; frames: number },
    private then: Session,
  ) {
    this.see = watching(game, sight.audience === 'gm' ? 'gm' : 'public');
  }

  /** Takes the row that follows the last. */
  film(row: Row): void {
    const { now, audience, frames } = this.sight;
    this.then = fold(this.game, this.then, [row]);
    const entries = entriesOf(this.game, now, row, audience);
    if (this.done || entries.length === 0) return;

    if (this.reel && isMarked(entries, 'start') && !isMarked(entries, 'end')) {
      this.done = true;
    } else if (this.reel?.frames.length === frames) {
      this.reel.later = entries[0]?.id;
      this.done = true;
    } else {
      this.add(entries);
      // One command can end a story and begin the next.
      const isOpening = this.reel?.frames.length === 1 && isMarked(entries, 'start');
      this.done = isMarked(entries, 'end') && !isOpening;
    }
  }

  private add(entries: Frame['entries']): void {
    const { game, ledger } = this.then;
    const view = this.see(withoutProse(this.sight.now.table, ledger.seq, game));
    this.reel ??= { view, frames: [] };
    this.reel.frames.push({ entries, patches: diff(this.shown ?? view, view) });
    this.shown = view;
  }
}
