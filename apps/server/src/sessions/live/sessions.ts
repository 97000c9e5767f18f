import type { CreatedSession, NewSession, Problem } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules';
import { GAMES, SAMPLE_ADVENTURES } from '@roundkeeper/rules/games';
import { blankSession } from '@roundkeeper/rules/session';
import { noStageIn } from '@roundkeeper/rules/table';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { openLog, SessionLog, settleLog, unsettledLogs } from '../../log/index.ts';
import { BAD_TOKEN, NO_SESSION, Refused, STOPPING, type Logger } from '../../refused.ts';
import type { Signal, Store } from '../../store/index.ts';
import type { Bearer } from '../access/bearer.ts';
import { SpectatorFanout } from '../broadcasting/fanout.ts';
import { Throttle } from '../throttle.ts';
import { enact } from '../writing/commands.ts';
import { Costs, type CostOptions } from '../writing/costs.ts';
import { SessionCreation } from '../writing/creating.ts';
import { GroupCommit } from '../writing/group-commit.ts';
import { LiveSession, type Services } from './session.ts';

/** Each is a few milliseconds' work, which is as long as a burst may hold up a move. */
const SOCKETS_AT_ONCE = 8;
const CREATIONS_AT_ONCE = 2;
const TICKS_AT_ONCE = 50;

const SESSION_ID = /^[\w-]{1,64}$/;
const DELETED: Problem = {
  code: 'not_found',
  reason: 'session_deleted',
  message: 'This session has been deleted.',
};
const RESTORED: Problem = {
  code: 'unavailable',
  reason: 'session_restoring',
  message: 'The host is restoring this session.',
};

/** Is told which sessions are in memory. */
export interface SessionObserver {
  /** The session takes no command until this resolves. It must not reject. */
  loaded(session: LiveSession): Promise<void>;
  unloaded(session: LiveSession): void;
}

export interface SessionsOptions extends CostOptions, Pick<Services, 'onCommand'> {
  logger: Logger;
  observer?: SessionObserver;
  games?: ReadonlyMap<string, Game>;
  /** How often heads are checked, in case a notification was missed. */
  tickMs?: number;
  /** How long a session with no socket stays in memory after its last use. */
  idleMs?: number;
}

export interface Caller {
  session: LiveSession;
  bearer: Bearer;
}

/** The sessions that this process holds. It loads them when asked, and lets idle ones go. */
export class Sessions {
  readonly store: Store;
  readonly games: ReadonlyMap<string, Game>;
  stopping = false;

  readonly #services: Services;
  readonly #observer: SessionObserver | undefined;
  readonly #live = new Map<string, LiveSession>();
  readonly #loading = new Map<string, Promise<LiveSession>>();
  #settling: { id: string; done: Promise<void> } | undefined;
  readonly #sockets = new Throttle(SOCKETS_AT_ONCE);
  readonly #creations = new Throttle(CREATIONS_AT_ONCE);
  readonly #ticker: NodeJS.Timeout;
  readonly #stopListening: () => void;

  constructor(options: SessionsOptions) {
    const { store, logger, onCommand, games = GAMES, tickMs = 3_000, idleMs = 120_000 } = options;

    this.store = store;
    this.games = games;
    this.#observer = options.observer;
    this.#services = {
      store,
      logger,
      onCommand,
      costs: new Costs(options),
      commits: new GroupCommit(store),
      fanout: new SpectatorFanout(),
      snapshots: new Throttle(1),
    };
    this.#ticker = setInterval(() => void this.#tick(idleMs), tickMs).unref();
    this.#stopListening = store.listen((signal) => this.#onSignal(signal));
  }

  counts(): { sessions: number; players: number; spectators: number } {
    const rooms = Array.from(this.#live.values(), ({ room }) => room);
    return {
      sessions: rooms.length,
      players: rooms.reduce((sum, { players }) => sum + players.size, 0),
      spectators: rooms.reduce((sum, { spectators }) => sum + spectators.size, 0),
    };
  }

  game(id: string): Game {
    const game = this.games.get(id);
    if (game) return game;
    const known = [...this.games.keys()].join(', ');
    throw Refused.as(
      'no_such_game',
      `There is no game ${JSON.stringify(id)} here. There are: ${known}.`,
      'invalid',
    );
  }

  async create({ game: id, demo, trial, seatName, ...setup }: NewSession): Promise<CreatedSession> {
    const game = this.game(id);
    const adventure = setup.adventure ? SAMPLE_ADVENTURES.get(id) : undefined;
    if (setup.adventure && !adventure) throw new Refused(noStageIn(game));
    await this.#creations.pass();

    const opening = demo ? 'demo' : trial ? 'trial' : undefined;
    const creation = new SessionCreation(game);

    const command = {
      ...setup,
      type: 'session.begin',
      name: setup.name ?? adventure?.title,
      hostName: seatName,
      opening,
      adventure,
    } as const;
    const commit = creation.open(blankSession(game), command);
    const record = { ...creation.record, trial: commit.head.session.table.trial };
    const { stored, content } = new SessionLog(this.store, record.id, game).codec.packRow(
      commit.row,
    );
    await this.store.createSession(record, [stored], content);
    return creation.answer(commit);
  }

  /** The session as the store has it now. Another process may have written to it, so it asks. */
  async open(id: string): Promise<LiveSession> {
    if (this.stopping) throw new Refused(STOPPING);
    if (!SESSION_ID.test(id)) throw new Refused(NO_SESSION);

    const session = this.#live.get(id) ?? (await this.#load(id));
    session.usedAt = performance.now();
    await this.#check([session]);
    return this.#live.get(id) === session ? session : this.open(id);
  }

  async enter(id: string, token: string): Promise<Caller> {
    const session = await this.open(id);
    const bearer = session.recognise(token);
    if (!bearer) throw new Refused(BAD_TOKEN);
    return { session, bearer };
  }

  /** For a new socket. After a restart or a break in the network, they all come at once. */
  async enterInTurn(id: string, token: string): Promise<Caller> {
    await this.#sockets.pass();
    return this.enter(id, token);
  }

  /** For a command, which needs no look at the store first: its commit fails if we have lagged. */
  async enterToWrite(id: string, token: string): Promise<Caller> {
    const session = this.#live.get(id);
    const bearer = session?.recognise(token);
    if (!session || bearer?.access !== 'seat') return this.enter(id, token);

    session.usedAt = performance.now();
    return { session, bearer };
  }

  async delete(id: string): Promise<void> {
    await this.store.deleteSession(id);
    await this.#unload(id, DELETED);
  }

  /**
   * Upgrades the sessions of an earlier format, and finishes erasures that a crash cut short, without
   * waiting for anybody to open them. One that fails is tried again when it is opened.
   */
  async settleAll(): Promise<void> {
    for await (const { id, game: gameId } of unsettledLogs(this.store)) {
      const game = this.games.get(gameId);
      if (this.stopping) return;
      if (!game || this.#live.has(id) || this.#loading.has(id)) continue;

      const settling = settleLog(new SessionLog(this.store, id, game)).then(
        () => {},
        (err: unknown) =>
          this.#services.logger.error({ session: id, err }, 'a session could not be upgraded'),
      );
      this.#settling = { id, done: settling };
      await settling;
      await nextTurn();
    }
  }

  /** Finishes and answers the commands in hand, and then closes every socket. */
  async drain(): Promise<void> {
    this.stopping = true;
    clearInterval(this.#ticker);
    this.#stopListening();
    await Promise.allSettled([...this.#loading.values(), this.#settling?.done]);
    await Promise.all([...this.#live.keys()].map((id) => this.#unload(id, STOPPING)));
  }

  #load(id: string): Promise<LiveSession> {
    const loading = this.#loading.get(id) ?? this.#read(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #read(id: string): Promise<LiveSession> {
    const record = await this.store.session(id);
    if (!record) throw new Refused(NO_SESSION);

    const game = gameOf(record, this.games);
    if (this.#settling?.id === id) await this.#settling.done;
    // The size is not followed while no session is in memory.
    if (this.#live.size === 0) await this.#services.costs.measureStorage();

    const log = new SessionLog(this.store, id, game);
    const session = new LiveSession(this.#services, record, log, await openLog(log));
    await this.#recordRestore(session);
    await this.#observer?.loaded(session);
    this.#live.set(id, session);
    return session;
  }

  /** Before anybody can roll, because the seeds in a backup may have been seen since. */
  async #recordRestore(session: LiveSession): Promise<void> {
    const id = session.record.restore;
    if (id === undefined || id === session.table.restore?.id) return;
    try {
      await enact(session, undefined, id, { type: 'session.restore', id });
    } catch (error) {
      await session.end(RESTORED);
      throw error;
    }
  }

  async #unload(id: string, reason: Problem): Promise<void> {
    const session = this.#live.get(id);
    this.#live.delete(id);
    await session?.end(reason);
    if (session) this.#observer?.unloaded(session);
  }

  async #check(sessions: LiveSession[]): Promise<void> {
    if (sessions.length === 0) return;
    const known = sessions.map((session) => ({ session, seq: session.head.session.ledger.seq }));
    const restores = new Map(sessions.map(({ record }) => [record.id, record.restore]));
    const heads = await this.store.heads([...restores.keys()], restores);

    await Promise.all(
      known.map(({ session, seq }) => {
        const { id } = session.record;
        const head = heads.get(id);
        if (this.#live.get(id) !== session) return undefined;
        if (head === undefined) return this.#unload(id, DELETED);
        // Only a restore from a backup makes a log shorter.
        return head < seq ? this.#unload(id, RESTORED) : session.catchUpTo(head);
      }),
    );
  }

  async #tick(idleMs: number): Promise<void> {
    if (this.#live.size > 0) void this.#services.costs.measureStorage();

    await this.#inGroups((sessions) => {
      const now = performance.now();
      for (const session of sessions) {
        if (session.isInUse || now - session.usedAt < idleMs) session.tick(now);
        else void this.#unload(session.record.id, STOPPING);
      }
      this.#checkQuietly(sessions);
    });
  }

  /** Goes through the sessions in memory a few at a time, so that play goes on in between. */
  async #inGroups(visit: (sessions: LiveSession[]) => void): Promise<void> {
    const ids = [...this.#live.keys()];
    while (ids.length > 0 && !this.stopping) {
      visit(ids.splice(0, TICKS_AT_ONCE).flatMap((id) => this.#live.get(id) ?? []));
      await nextTurn();
    }
  }

  #onSignal(signal: Signal): void {
    if (signal.type === 'missed')
      return void this.#inGroups((sessions) => this.#checkQuietly(sessions));

    const session = this.#live.get(signal.session);
    if (signal.type === 'deleted') void this.#unload(signal.session, DELETED);
    if (signal.type === 'presence') session?.presence.receive(signal.from, signal.message);
    if (signal.type === 'appended') session?.catchUpTo(signal.head).catch(untilNextTick);
  }

  #checkQuietly(sessions: LiveSession[]): void {
    this.#check(sessions).catch(untilNextTick);
  }
}

/** Nobody waits on these reads, and the next tick makes up for one that fails. */
function untilNextTick(): void {}

export function gameOf(record: { game: string }, games: ReadonlyMap<string, Game>): Game {
  const game = games.get(record.game);
  if (game) return game;

  const message = `This session is of the game ${JSON.stringify(record.game)}, which this server lacks.`;
  throw Refused.as('game_not_installed', message, 'not_found');
}
