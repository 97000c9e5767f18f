import type { Id, Problem } from '@roundkeeper/protocol';
import {
  execute,
  follow,
  type Commit,
  type Head,
  type Recall,
  type Row,
} from '@roundkeeper/rules/session';
import { StoreUnavailable } from '../store/index.ts';
import type { Commits } from './commits.ts';
import { hmac, type Keys } from './keys.ts';
import type { SessionLog } from './log.ts';
import type { Order } from './order.ts';
import { NO_SESSION, problemOf, Refused, type Logger } from './refused.ts';

/** So that one busy table takes no more than its share of a turn. */
const MOST_ROWS_AT_ONCE = 50;

const ID_REUSED: Problem = {
  code: 'conflict',
  message: 'That id was used before for a different command. Give each command its own.',
};

/** A stored row, with the order behind it if this process decided it. */
export interface Stored {
  commit: Commit;
  order?: Order;
}

export interface Desk {
  log: SessionLog;
  keys: Keys;
  commits: Commits;
  logger: Logger;
  online(): ReadonlySet<Id>;
  /** Called with every row, once, in order, and only when it is in the store. */
  publish(rows: Stored[]): void;
}

/**
 * The write path of one session: decide, commit, and only then publish and answer.
 *
 * It reads nothing from the store while commands succeed. It assumes that it is up to date and
 * that each command is new, and the store's keys refuse the rows if either is untrue.
 */
export class Writer {
  #inbox: Order[] = [];
  #readers: { resolve(): void; reject(error: unknown): void }[] = [];
  #running: Promise<void> | undefined;

  constructor(
    private readonly desk: Desk,
    /** The session after its last stored row. What is decided but not yet stored is not here. */
    public head: Head,
  ) {}

  /** Settles when nothing is left to do. Undefined if that is so already. */
  get busy(): Promise<void> | undefined {
    return this.#running;
  }

  submit(order: Order): void {
    this.#inbox.push(order);
    this.#running ??= this.#run();
  }

  /** Takes in whatever other processes have stored. */
  catchUp(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#readers.push({ resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async #run(): Promise<void> {
    while (this.#readers.length > 0 || this.#inbox.length > 0) {
      await this.desk.commits.turn();
      const readers = this.#readers.splice(0);
      try {
        if (readers.length > 0) await this.#follow();
        for (const reader of readers) reader.resolve();
        await this.#takeOrders();
      } catch (error) {
        // Every waiting order fails, so that none overtakes one that has to be sent again.
        const problem = problemOf(error, this.desk.logger);
        for (const reader of readers) reader.reject(new Refused(problem));
        for (const order of this.#inbox.splice(0)) order.settle(problem);
      }
    }
    this.#running = undefined;
  }

  /** Decides the waiting orders one upon another, and commits them together. */
  #takeOrders(): Promise<void> | undefined {
    const batch: Required<Stored>[] = [];

    for (const order of this.#inbox.slice(0, MOST_ROWS_AT_ONCE)) {
      if (batch.some((earlier) => earlier.order.key === order.key)) break;

      const outcome = this.#decide(order, batch.at(-1)?.commit.head ?? this.head);
      if ('row' in outcome) batch.push({ commit: outcome, order });
      // Nothing is refused on the strength of rows that may yet fail to be stored.
      else if (batch.length > 0) break;
      else return 'recall' in outcome ? this.#recall(order, outcome) : this.#refuse(order, outcome);
    }
    return batch.length > 0 ? this.#commit(batch) : undefined;
  }

  #decide(order: Order, head: Head): Commit | Problem | Recall {
    const { log, keys, logger } = this.desk;
    const { key, fingerprint, seat, internal, recalled } = order;
    try {
      const sent = order.commandAt(head);
      if ('code' in sent) return sent;

      const request = { key, fingerprint, seat, internal, command: sent.command };
      const world = {
        now: Date.now(),
        online: this.desk.online(),
        hmac,
        seed: keys.seed,
        recalled,
      };
      return execute(log.game, head, request, world);
    } catch (error) {
      return problemOf(error, logger);
    }
  }

  async #commit(batch: Required<Stored>[]): Promise<void> {
    const rows = batch.map(({ commit }) => commit.row);
    // Before the rows are stored, so that a crash cannot leave a table that is kept to expire.
    const endsTrial =
      this.head.session.table.trial && batch.some(({ commit }) => !commit.head.session.table.trial);
    if (endsTrial) await this.desk.log.store.keepSession(this.desk.log.id);

    const outcome = await this.desk.commits.append({ session: this.desk.log.id, rows });

    if (outcome === 'gone') throw new Refused(NO_SESSION);
    if (outcome === 'conflict') return this.#resolveConflict(batch.map(({ order }) => order));
    if (outcome !== 'stored') throw outcome;

    this.#inbox.splice(0, batch.length);
    this.#advance(batch);
    for (const { order, commit } of batch) order.settle(commit.row);
  }

  /** Another process wrote first, or one of these is a resend. The rest are decided again. */
  async #resolveConflict(orders: Order[]): Promise<void> {
    const { head } = this;
    await this.#follow();

    let explained = this.head !== head;
    for (const order of orders) explained = (await this.#answerFromReceipt(order)) || explained;
    if (!explained) throw new StoreUnavailable('Rows were refused, but none stands in their way');
  }

  /** A refusal stands only if this process is up to date and the command is no resend. */
  async #refuse(order: Order, problem: Problem): Promise<void> {
    const { head } = this;
    await this.#follow();
    if (await this.#answerFromReceipt(order)) return;

    if (this.head === head) this.#settle(order, problem);
    else order.recalled = undefined;
  }

  async #answerFromReceipt(order: Order): Promise<boolean> {
    const row = await this.desk.log.rowByKey(order.key);
    if (!row) return false;

    if (row.seq > this.head.session.ledger.seq) await this.#follow();
    this.#settle(order, row.fingerprint === order.fingerprint ? row : ID_REUSED);
    return true;
  }

  async #recall(order: Order, { recall }: Recall): Promise<void> {
    const { log } = this.desk;
    const recalled = (order.recalled ??= {});

    if ('key' in recall) {
      recalled.row = (await log.rowByKey(recall.key)) ?? null;
    } else if ('row' in recall) {
      recalled.numbered = (await log.rowsAfter(recall.row - 1, 1))[0] ?? null;
    } else {
      const { session } = await log.headAt(recall.seq);
      // Only a deleted session lacks a row that it once had.
      if (session.ledger.seq !== recall.seq) throw new Refused(NO_SESSION);
      recalled.sessions = { ...recalled.sessions, [recall.seq]: session };
    }
  }

  async #follow(): Promise<void> {
    const { log } = this.desk;
    let rows: Row[];
    do {
      rows = await log.rowsAfter(this.head.session.ledger.seq, MOST_ROWS_AT_ONCE);
      const followed: Stored[] = [];
      for (const row of rows) {
        followed.push({ commit: follow(log.game, followed.at(-1)?.commit.head ?? this.head, row) });
      }
      this.#advance(followed);
    } while (rows.length === MOST_ROWS_AT_ONCE);
  }

  #advance(rows: Stored[]): void {
    const last = rows.at(-1);
    if (!last) return;
    this.head = last.commit.head;
    this.desk.publish(rows);
  }

  #settle(order: Order, outcome: Row | Problem): void {
    this.#inbox.splice(this.#inbox.indexOf(order), 1);
    order.settle(outcome);
  }
}
