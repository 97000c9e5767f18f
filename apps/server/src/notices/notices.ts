import { generateVAPIDKeys } from 'web-push';
import type { LiveSession, SessionObserver } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import type { PushKeys, Signal, Store } from '../store/index.ts';
import { Poster } from './discord/poster.ts';
import { Outbound, type Transport } from './outbound.ts';
import { Pusher } from './push/pusher.ts';
import { PACE, type NoticeServices, type Pace } from './services.ts';

/** For tests, which cannot reach the real services and will not wait as long. No setting leads here. */
export interface NoticeOptions {
  transport?: Transport;
  pace?: Partial<Pace>;
}

interface Channels {
  session: LiveSession;
  pusher?: Pusher | undefined;
  poster?: Poster | undefined;
  /** The last reading of the store. Each follows the one before, so that the latest stands. */
  read: Promise<void>;
}

/** Gives each session in memory the channels that the store says it has. Most have none. */
export class Notices implements SessionObserver {
  readonly services: NoticeServices;
  readonly #held = new Map<string, Channels>();
  readonly #stopListening: () => void;
  #pushKeys: PushKeys | undefined;
  #isClosed = false;

  constructor(store: Store, settings: Settings, options: NoticeOptions = {}) {
    const pace = { ...PACE, ...options.pace };
    const outbound = new Outbound(options.transport ?? fetch, pace.timeoutMs);
    this.services = { store, settings, outbound, pace };
    this.#stopListening = store.listen((signal) => this.#onSignal(signal));
  }

  async pushKeys(): Promise<PushKeys> {
    const make = (): string => JSON.stringify(generateVAPIDKeys());
    const keys: PushKeys =
      this.#pushKeys ?? JSON.parse(await this.services.store.secret('vapid', make));
    return (this.#pushKeys = keys);
  }

  loaded(session: LiveSession): Promise<void> {
    this.#held.set(session.record.id, { session, read: Promise.resolve() });
    return this.review(session.record.id);
  }

  unloaded(session: LiveSession): void {
    const channels = this.#held.get(session.record.id);
    if (channels?.session !== session) return;
    this.#held.delete(session.record.id);
    void stop(channels);
  }

  /** Call it after changing a session's subscriptions or its webhook. */
  async review(id: string): Promise<void> {
    const channels = this.#held.get(id);
    if (!channels) return;
    channels.read = channels.read.then(() => this.#read(channels));
    await channels.read;
  }

  /** What Discord has yet to be told is posted when the session next loads. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#stopListening();
    const stopped = [...this.#held.values()].map(stop);
    const { outbound, pace } = this.services;
    await Promise.all([...stopped, outbound.close(pace.graceMs)]);
  }

  async #read(channels: Channels): Promise<void> {
    const { services } = this;
    const { session } = channels;
    // A channel with nowhere to send to only costs time, so in doubt there are both.
    const { push, discord } = await services.store
      .noticeChannels(session.record.id)
      .catch(() => ({ push: true, discord: true }));
    if (this.#isClosed || this.#held.get(session.record.id) !== channels) return;

    if (!push) channels.pusher?.stop();
    channels.pusher = push ? (channels.pusher ?? new Pusher(services, session)) : undefined;
    if (!discord) void channels.poster?.stop();
    channels.poster = discord ? (channels.poster ?? new Poster(services, session)) : undefined;
    channels.poster?.wake();
    listen(channels);
  }

  #onSignal(signal: Signal): void {
    if (signal.type === 'notices') void this.review(signal.session);
    if (signal.type === 'missed') for (const id of this.#held.keys()) void this.review(id);
  }
}

function listen({ session, pusher, poster }: Channels): void {
  session.onCommit = undefined;
  if (!pusher && !poster) return;

  session.onCommit = (commit, before, isOwn) => {
    try {
      if (isOwn) pusher?.follow(commit, before);
      poster?.follow(commit, before);
    } catch (err) {
      session.logger.error({ err }, 'a notice could not be made');
    }
  };
}

async function stop({ pusher, poster }: Channels): Promise<void> {
  pusher?.stop();
  await poster?.stop();
}
