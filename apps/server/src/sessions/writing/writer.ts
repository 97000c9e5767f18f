import type { Id, Problem } from '@roundkeeper/protocol';
import {
  execute,
  follow,
  type Commit,
  type Head,
  type Recall,
  type Request,
  type Row,
  type World,
} from '@roundkeeper/rules/session';
import { toStored, type SessionLog } from '../../log/index.ts';
import { NO_SESSION, problemOf, Refused, type Logger } from '../../refused.ts';
import { StoreUnavailable } from '../../store/index.ts';
import { hmac, type Keys } from '../access/keys.ts';
import type { Sender } from '../broadcasting/room.ts';
import type { GroupCommit } from './group-commit.ts';

/** So that one busy table takes no more than its share of a turn. */
const MOST_ROWS_AT_ONCE = 50;

const ID_REUSED: Problem = {
  code: 'conflict',
  reason: 'command_id_reused',
  message: 'That id was used before for a different command. Give each command its own.',
};

/** A command waiting to be decided. */
export interface PendingCommand extends Omit<Request, 'command'> {
  /** Asked when its turn comes, because a token or a clock may have ended in the meantime. */
  commandAt(head: Head): { command: Request['command'] } | Problem;
  /** Called once: with the row that holds the command, or with why there is none. */
  settle(outcome: Row | Problem): void;
  sender?: Sender;
  recalled?: World['recalled'];
}

/** A stored row, with the command behind it if this process decided it. */
export interface Stored {
  commit: Commit;
  pending?: PendingCommand;
}

export interface WriterOptions {
  log: SessionLog;
  keys: Keys;
  commits: GroupCommit;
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
  #queue: PendingCommand[] = [];
  #readers: { resolve(): void; reject(error: unknown): void }[] = [];
  #running: Promise<void> | undefined;

  constructor(
    private readonly options: WriterOptions,
    /** The session after its last stored row. What is decided but not yet stored is not here. */
    public head: Head,
  ) {}

  /** Settles when nothing is left to do. Undefined if that is so already. */
  get busy(): Promise<void> | undefined {
    return this.#running;
  }

  submit(pending: PendingCommand): void {
    this.#queue.push(pending);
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
    while (this.#readers.length > 0 || this.#queue.length > 0) {
      await this.options.commits.turn();
      const readers = this.#readers.splice(0);
      try {
        if (readers.length > 0) await this.#follow();
        for (const reader of readers) reader.resolve();
        await this.#writeBatch();
      } catch (error) {
        // Every waiting command fails, so that none overtakes one that has to be sent again.
        const problem = problemOf(error, this.options.logger);
        for (const reader of readers) reader.reject(new Refused(problem));
        for (const pending of this.#queue.splice(0)) pending.settle(problem);
      }
    }
    this.#running = undefined;
  }

  /** Decides the waiting commands one upon another, and commits them together. */
  #writeBatch(): Promise<void> | undefined {
    const batch: Required<Stored>[] = [];

    for (const pending of this.#queue.slice(0, MOST_ROWS_AT_ONCE)) {
      if (batch.some((earlier) => earlier.pending.key === pending.key)) break;

      const outcome = this.#decide(pending, batch.at(-1)?.commit.head ?? this.head);
      if ('row' in outcome) batch.push({ commit: outcome, pending });
      // Nothing is refused on the strength of rows that may yet fail to be stored.
      else if (batch.length > 0) break;
      else
        return 'recall' in outcome
          ? this.#recall(pending, outcome)
          : this.#refuse(pending, outcome);
    }
    return batch.length > 0 ? this.#commit(batch) : undefined;
  }

  #decide(pending: PendingCommand, head: Head): Commit | Problem | Recall {
    const { log, keys, logger } = this.options;
    const { key, fingerprint, seat, internal, recalled } = pending;
    try {
      const sent = pending.commandAt(head);
      if ('code' in sent) return sent;

      const request = { key, fingerprint, seat, internal, command: sent.command };
      const world = {
        now: Date.now(),
        online: this.options.online(),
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
    const rows = batch.map(({ commit }) => toStored(commit.row));
    // Before the rows are stored, so that a crash cannot leave a table that is kept to expire.
    const endsTrial =
      this.head.session.table.trial && batch.some(({ commit }) => !commit.head.session.table.trial);
    if (endsTrial) await this.options.log.store.keepSession(this.options.log.id);

    const outcome = await this.options.commits.append({ session: this.options.log.id, rows });

    if (outcome === 'gone') throw new Refused(NO_SESSION);
    if (outcome === 'conflict') return this.#resolveConflict(batch.map(({ pending }) => pending));
    if (outcome !== 'stored') throw outcome;

    this.#queue.splice(0, batch.length);
    this.#advance(batch);
    for (const { pending, commit } of batch) pending.settle(commit.row);
  }

  /** Another process wrote first, or one of these is a resend. The rest are decided again. */
  async #resolveConflict(commands: PendingCommand[]): Promise<void> {
    const { head } = this;
    await this.#follow();

    let explained = this.head !== head;
    for (const pending of commands)
      explained = (await this.#answerFromReceipt(pending)) || explained;
    if (!explained) throw new StoreUnavailable('Rows were refused, but none stands in their way');
  }

  /** A refusal stands only if this process is up to date and the command is no resend. */
  async #refuse(pending: PendingCommand, problem: Problem): Promise<void> {
    const { head } = this;
    await this.#follow();
    if (await this.#answerFromReceipt(pending)) return;

    if (this.head === head) this.#settle(pending, problem);
    else pending.recalled = undefined;
  }

  async #answerFromReceipt(pending: PendingCommand): Promise<boolean> {
    const row = await this.options.log.rowByKey(pending.key);
    if (!row) return false;

    if (row.seq > this.head.session.ledger.seq) await this.#follow();
    this.#settle(pending, row.fingerprint === pending.fingerprint ? row : ID_REUSED);
    return true;
  }

  async #recall(pending: PendingCommand, { recall }: Recall): Promise<void> {
    const { log } = this.options;
    const recalled = (pending.recalled ??= {});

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
    const { log } = this.options;
    let rows: Row[];
    do {
      rows = await log.rowsAfter(this.head.session.ledger.seq, MOST_ROWS_AT_ONCE);
      const followed: Stored[] = [];
      for (const row of rows) {
        followed.push({ commit: follow(log.game, followed.at(-1)?.commit.head ?? this.head, row) });
      }
      this.#advance(followed);
    } while (rows.length > 0);
  }

  #advance(rows: Stored[]): void {
    const last = rows.at(-1);
    if (!last) return;
    this.head = last.commit.head;
    this.options.publish(rows);
  }

  #settle(pending: PendingCommand, outcome: Row | Problem): void {
    this.#queue.splice(this.#queue.indexOf(pending), 1);
    pending.settle(outcome);
  }
}
