import type { Id, PushMessage } from '@roundkeeper/protocol';
import type { Commit, Head } from '@roundkeeper/rules/session';
import { callsOf, whisperedTo, type Call } from '@roundkeeper/rules/table';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { LiveSession } from '../../sessions/index.ts';
import type { Subscription } from '../../store/index.ts';
import { mayRetry, secondsAsMs } from '../outbound.ts';
import { backoffMs, LONGEST_WAIT_MS, type NoticeServices } from '../services.ts';
import { seal } from './message.ts';
import { standingSubscriptions } from './subscriptions.ts';

const MOST_TRIES = 5;
/** The browser has unsubscribed, or the service has forgotten it. */
const GONE = [404, 410];

const TITLES: Record<Call['kind'] | 'whisper', string> = {
  turn: 'Your turn',
  question: 'Your answer',
  vote: 'Your vote',
  ruling: 'Your ruling',
  whisper: 'A whisper for you',
};

type Reason = Pick<Call, 'id' | 'kind'> | { kind: 'whisper'; id?: undefined };

/**
 * One session's Web Push. Each seat has at most a call and a whisper waiting, which later ones
 * replace, and is sent them apart from the others, so that nobody's secret delays anybody else.
 */
export class Pusher {
  /** By the tag of the notification. A tag is here for as long as it is being sent. */
  readonly #next = new Map<string, Reason | undefined>();
  #isStopped = false;

  constructor(
    private readonly services: NoticeServices,
    private readonly session: LiveSession,
  ) {}

  /** For a row that this process decided. */
  follow({ row, head, public: inPublic }: Commit, before: Head): void {
    const { table } = head.session;
    const { game } = this.session;

    // Whoever sent the row has seen what came of it.
    const call = (seat: Id, reason: Reason): void => {
      if (seat !== row.seat) this.#call(seat, reason);
    };
    for (const seat of whisperedTo(table, row.events)) call(seat, { kind: 'whisper' });

    if (!inPublic) return;
    const earlier = callsOf(game, before.public);
    // The first is the most pressing, and so is the one to replace the others.
    for (const now of callsOf(game, head.public).toReversed()) {
      const called = earlier.find(({ id }) => id === now.id)?.seats ?? [];
      for (const seat of now.seats) if (!called.includes(seat)) call(seat, now);
    }

    if (table.seats !== before.session.table.seats) {
      standingSubscriptions(this.session).catch((error: unknown) => this.#report(error));
    }
  }

  stop(): void {
    this.#isStopped = true;
  }

  #call(seat: Id, reason: Reason): void {
    const path = `/s/${this.session.record.id}?seat=${seat}`;
    const tag = reason.kind === 'whisper' ? `${path}#whisper` : path;
    const isSending = this.#next.has(tag);
    this.#next.set(tag, reason);
    if (!isSending) void this.#sendWhileWaiting(seat, { path, tag });
  }

  async #sendWhileWaiting(seat: Id, where: Pick<PushMessage, 'path' | 'tag'>): Promise<void> {
    // The row's sender is answered first.
    await nextTurn();
    for (let reason; (reason = this.#next.get(where.tag));) {
      this.#next.set(where.tag, undefined);
      if (!this.#isWanted(seat, reason)) continue;

      const body = this.session.head.public.table.name;
      await this.#send(seat, reason, { title: TITLES[reason.kind], body, ...where }).catch(
        (error: unknown) => this.#report(error),
      );
      await this.#wait(this.services.pace.gapMs);
    }
    this.#next.delete(where.tag);
  }

  async #send(seat: Id, reason: Reason, message: PushMessage): Promise<void> {
    const { outbound, pace, settings, store } = this.services;
    let isDue = (subscription: Subscription): boolean => subscription.seat === seat;

    for (let tries = 1; ; tries++) {
      const due = (await standingSubscriptions(this.session)).filter(isDue);
      const failed = new Set<string>();
      let waitMs = backoffMs(pace, tries);

      const sent = due.map(async (subscription) => {
        const { id, endpoint } = subscription;
        const post = seal(subscription, message, settings.publicUrl);
        const delivery = await outbound.post(endpoint, post);
        if (mayRetry(delivery)) failed.add(id);
        if (delivery.outcome !== 'answered' || this.#isStopped) return;

        const { status, headers } = delivery;
        waitMs = Math.max(waitMs, secondsAsMs(headers.get('retry-after')));
        if (GONE.includes(status)) await store.deleteSubscriptions(this.session.record.id, [id]);
        else if (status >= 300 && !failed.has(id)) this.#reportRefusal(endpoint, status);
      });
      await Promise.all(sent);

      if (failed.size === 0 || tries === MOST_TRIES || waitMs > LONGEST_WAIT_MS) return;
      if (this.#next.get(message.tag)) return;
      await this.#wait(waitMs);
      if (this.#next.get(message.tag) || !this.#isWanted(seat, reason)) return;
      isDue = ({ id }) => failed.has(id);
    }
  }

  #isWanted(seat: Id, { id }: Reason): boolean {
    const { game, head, presence } = this.session;
    if (this.#isStopped || presence.isLooking(seat)) return false;
    if (id === undefined) return true;
    return callsOf(game, head.public).some((call) => call.id === id && call.seats.includes(seat));
  }

  #wait(ms: number): Promise<void> {
    this.session.usedAt = performance.now();
    return sleep(ms, undefined, { ref: false });
  }

  /** The rest of the address would let anybody call that browser. */
  #reportRefusal(endpoint: string, status: number): void {
    const { host } = new URL(endpoint);
    this.session.logger.error({ host, status }, 'a push service refused a message');
  }

  #report(err: unknown): void {
    if (!this.#isStopped) this.session.logger.error({ err }, 'a push could not be sent');
  }
}
