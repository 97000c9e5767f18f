import type { Commit, Head } from '@roundkeeper/rules/session';
import type { LiveSession } from '../../sessions/index.ts';
import { backoffMs, LONGEST_WAIT_MS, type NoticeServices } from '../services.ts';
import { execute } from './execute.ts';
import { nextPost } from './next-post.ts';
import { reviewPosts, withPost } from './posts.ts';

/** After this many failures in a row, it waits for the table's next move. */
const MOST_FAILURES = 30;
/** Neither Discord's word nor a clock that was set back silences a table for longer. */
const LONGEST_SILENCE_MS = 60 * 60_000;

/**
 * One session's posts to Discord. The log is their queue, and the store says how far they have
 * come. A process takes a message by moving that mark before it sends, which only one can do, and
 * moves it back if Discord surely did not get it.
 */
export class Poster {
  #timer: NodeJS.Timeout | undefined;
  #posting: Promise<void> | undefined;
  #hasNews = false;
  #failures = 0;
  #isStopped = false;

  constructor(
    private readonly services: NoticeServices,
    private readonly session: LiveSession,
  ) {}

  /** Looks for something to post, after a wait that lets a run of moves share a message. */
  wake(): void {
    this.#hasNews = true;
    if (!this.#posting) this.#postIn(this.services.pace.gapMs);
  }

  /** For every row, so that a process which stops leaves its posts to the others. */
  follow({ head, public: inPublic }: Commit, before: Head): void {
    if (!inPublic) return;
    this.wake();

    const [was, now] = [before.session.table.seats, head.session.table.seats];
    for (const seat of was === now ? [] : Object.keys(was).filter((id) => !now[id])) {
      this.services.store
        .saveMention(this.session.record.id, seat, null)
        .catch((error: unknown) => this.#report(error));
    }
  }

  /** Resolves once what became of a post under way is stored. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#posting;
  }

  #postIn(ms: number): void {
    if (this.#isStopped) return;
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        this.#posting = this.#postAndPlan();
      },
      Math.min(ms, LONGEST_WAIT_MS),
    ).unref();
  }

  async #postAndPlan(): Promise<void> {
    const { pace } = this.services;
    this.#hasNews = false;
    const waitMs = await this.#post().catch((error: unknown) => {
      this.#report(error);
      return backoffMs(pace, ++this.#failures);
    });

    this.#posting = undefined;
    if (waitMs !== undefined && this.#failures < MOST_FAILURES) {
      this.session.usedAt = performance.now();
      this.#postIn(waitMs);
    } else if (this.#hasNews) this.#postIn(pace.gapMs);
  }

  /** Gives the time until it should look again, or nothing if all is posted. */
  async #post(): Promise<number | undefined> {
    const { store, outbound, pace, settings } = this.services;
    const { id } = this.session.record;
    const stored = await store.webhook(id);
    if (!stored || stored.state === 'gone') return undefined;

    const { version, ...webhook } = stored;
    // Another process has posted rows that this one is about to hear of.
    if (webhook.next.seq > this.session.head.session.ledger.seq + 1) return undefined;

    const { lines, progress, post } = await nextPost(this.session, webhook, settings.publicUrl);
    const isUnchanged =
      progress.next.seq === webhook.next.seq && progress.called.join() === webhook.called.join();
    const hasDoubts = progress.posts.some(({ inDoubt }) => inDoubt);
    if (this.#isStopped || (lines.length === 0 && isUnchanged && !hasDoubts)) return undefined;

    const early = webhook.notBefore - Date.now();
    if (early > 0 && early <= LONGEST_SILENCE_MS) return early;

    // A name may be in hundreds of messages, so edits fill the pauses between posts.
    const { posts, edit } =
      lines.length === 0
        ? await reviewPosts(this.session, progress.posts)
        : { ...progress, edit: undefined };
    const moved = { ...webhook, ...progress, posts };
    if (lines.length === 0 && !edit) {
      return (await store.updateWebhook(id, version, moved)) ? undefined : pace.gapMs;
    }

    // Nobody else posts while this one is under way, which keeps the messages in order.
    const heldUntil = Date.now() + pace.timeoutMs + pace.gapMs;
    const taken = await store.updateWebhook(id, version, { ...moved, notBefore: heldUntil });
    if (!taken) return pace.gapMs;

    const sent = await execute(outbound, webhook.address, edit?.lines ?? lines, edit?.id);
    const { state, message, retry, waitMs: askedMs } = sent;
    const done = { ...moved, posts: edit?.posts ?? withPost(posts, message, post) };
    this.#failures = retry ? this.#failures + 1 : 0;
    const ownMs = retry && askedMs === 0 ? backoffMs(pace, this.#failures) : pace.gapMs;
    const waitMs = Math.min(Math.max(ownMs, askedMs), LONGEST_SILENCE_MS);
    await store.updateWebhook(id, taken, {
      ...(retry ? webhook : done),
      notBefore: Date.now() + waitMs,
      // A post that we broke off ourselves says nothing of Discord.
      state: this.#isStopped ? webhook.state : state,
    });
    return waitMs;
  }

  #report(err: unknown): void {
    if (!this.#isStopped) this.session.logger.error({ err }, 'a post to Discord could not be made');
  }
}
