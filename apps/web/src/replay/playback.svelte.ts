import type { FeedEntry } from '@roundkeeper/protocol';
import type { SessionView } from '@roundkeeper/rules/table';
import { untrack } from 'svelte';
import { Table, type Moment } from '../table/table.svelte.ts';
import { attempt } from '../ui/toast.svelte.ts';
import type { Timeline } from './timeline.svelte.ts';

const FRAME_MS = 1_600;
const FRAMES_IN_FEED = 60;
/** So that the scrubber of any usual fight spans all of it. */
const FRAMES_AHEAD = 1_500;

/** A move that was undone later still stood at this moment, and so belongs on its stage. */
function asAtTheTime(feed: FeedEntry[]): FeedEntry[] {
  const lastRewind = feed.findLastIndex(({ rewinds }) => rewinds);
  return feed.map((entry, place) =>
    place >= lastRewind ? { ...entry, voided: undefined } : entry,
  );
}

/** Plays a timeline on a read-only table, which the game's own stage can draw. */
export class Playback {
  place = $state(0);
  playing = $state(false);
  speed = $state(1);
  readonly table: Table;
  readonly timeline: Timeline;
  readonly #live: Table;

  /** Call it while a component is being set up. It plays for as long as that lasts. */
  constructor(live: Table, timeline: Timeline, place: number) {
    this.#live = live;
    this.timeline = timeline;
    this.place = place;
    this.table = new Table({ screens: live.screens, api: live.api }, this.#moment());

    $effect(() => {
      if (!this.playing) return;
      const timer = setInterval(() => this.step(), FRAME_MS / this.speed);
      return () => clearInterval(timer);
    });
    $effect(() => {
      void timeline.frames;
      untrack(() => this.seek(this.place));
    });
    $effect(() => {
      if (timeline.hasMore && this.last - this.place < FRAMES_AHEAD) {
        void attempt(() => timeline.fetchMore());
      }
    });
  }

  get last(): number {
    return this.timeline.frames.length - 1;
  }

  /** Jumps, without a move's animation. */
  seek(place: number): void {
    this.place = Math.min(Math.max(place, 0), this.last);
    this.table.show(this.#moment());
  }

  /** Plays the next move, with its dice and its blows. */
  step(): void {
    const next = this.timeline.frames[this.place + 1];
    if (next) {
      this.seek(this.place + 1);
      this.table.announce(next.entries);
    }
    if (this.place === this.last && !this.timeline.hasMore) this.playing = false;
  }

  toggle(): void {
    if (!this.playing && this.place === this.last) this.seek(0);
    this.playing = !this.playing;
  }

  #moment(): Moment {
    const { session, me, seats } = this.#live;
    const recent = this.timeline.frames.slice(
      Math.max(0, this.place - FRAMES_IN_FEED),
      this.place + 1,
    );

    // The seats and the pictures are those of today, so that what was taken out stays out.
    const view: SessionView = {
      ...session,
      table: { ...session.table, paused: null, votes: {} },
      game: recent.at(-1)?.view ?? session.game,
    };
    const feed = asAtTheTime(recent.flatMap(({ entries }) => entries));
    return { view, feed, seat: me?.id ?? null, online: Object.keys(seats) };
  }
}
