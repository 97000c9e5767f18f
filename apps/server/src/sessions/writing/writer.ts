import type { Id, Problem } from '@roundkeeper/protocol';
import {
  execute,
  follow,
  needsOf,
  NO_PAST,
  recall,
  type Commit,
  type Head,
  type Needs,
  type Past,
  type Request,
  type Row,
} from '@roundkeeper/rules/session';
import {
  erases,
  eveningSoFar,
  finishErasure,
  History,
  renames,
  type SessionLog,
} from '../../log/index.ts';
import { rest } from '../../pacing.ts';
import { NO_SESSION, problemOf, Refused, type Logger } from '../../refused.ts';
import { storedBytes, StoreUnavailable } from '../../store/index.ts';
import { hmac, type Keys } from '../access/keys.ts';
import type { Sender } from '../broadcasting/room.ts';
import type { Meter } from './costs.ts';
import type { GroupCommit } from './group-commit.ts';

/** So that one busy table takes no more than its share of a turn. */
const MOST_ROWS_AT_ONCE = 50;
const LONGEST_TURN_MS = 10;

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
  /** Reading it was a long step, and deciding it will be another. */
  isLarge?: boolean;
  sender?: Sender;
  meter?: Meter | undefined;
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
  /** That of the session's record when it was loaded. */
  restore: string | undefined;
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
  /** What was last read of the log, and for which command at which head. */
  #recalled: { past: Past; pending: PendingCommand; head: Head } | undefined;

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
      if (this.#queue[0]?.isLarge) await rest();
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
    const turnEnds = performance.now() + LONGEST_TURN_MS;

    for (const pending of this.#queue.slice(0, MOST_ROWS_AT_ONCE)) {
      if (batch.some((earlier) => earlier.pending.key === pending.key)) break;

      const outcome = this.#decide(pending, batch.at(-1)?.commit.head ?? this.head);
      if (!('row' in outcome)) {
        // Nothing is refused on the strength of rows that may yet fail to be stored.
        if (batch.length > 0) break;
        return 'points' in outcome
          ? this.#recall(pending, outcome)
          : this.#refuse(pending, outcome);
      }
      batch.push({ commit: outcome, pending });
      if (erases(outcome.row) || pending.meter?.endsBatch() || performance.now() > turnEnds) break;
    }
    if (batch.length === 0) return undefined;
    return batch.some(({ pending }) => pending.isLarge)
      ? rest().then(() => this.#commit(batch))
      : this.#commit(batch);
  }

  #decide(pending: PendingCommand, head: Head): Commit | Problem | Needs {
    const { log, keys, logger } = this.options;
    const { key, fingerprint, seat, internal } = pending;
    const started = performance.now();
    try {
      const sent = pending.commandAt(head);
      if ('code' in sent) return sent;
      const refusal = pending.meter?.refusal(head.session.table);
      if (refusal) return refusal;

      const needs = needsOf(head.session, seat, sent.command);
      const recalled = needs && this.#recalled;
      if (needs && (recalled?.pending !== pending || recalled.head !== head)) return needs;

      const request = { key, fingerprint, seat, internal, command: sent.command };
      const world = {
        now: Date.now(),
        online: this.options.online(),
        hmac,
        seed: keys.seed,
        past: recalled?.past ?? NO_PAST,
      };
      this.#recalled = recalled;
      return execute(log.game, head, request, world);
    } catch (error) {
      return problemOf(error, logger);
    } finally {
      pending.meter?.decided(performance.now() - started);
    }
  }

  async #commit(batch: Required<Stored>[]): Promise<void> {
    const { log, commits } = this.options;
    const packed = batch.map(({ commit }) => log.codec.packRow(commit.row));
    // Before the rows are stored, so that a crash cannot leave a table that is kept to expire.
    const endsTrial =
      this.head.session.table.trial && batch.some(({ commit }) => !commit.head.session.table.trial);
    if (endsTrial) await log.store.keepSession(log.id);

    const outcome = await commits.append({
      restore: this.options.restore,
      session: log.id,
      rows: packed.map(({ stored }) => stored),
      content: packed.flatMap(({ content }) => content),
    });

    if (outcome === 'gone') throw new Refused(NO_SESSION);
    if (outcome === 'conflict') return this.#resolveConflict(batch.map(({ pending }) => pending));
    if (outcome !== 'stored') throw outcome;

    const sizes = packed.map(({ stored, content }) => storedBytes(stored, content));
    batch.forEach(({ pending, commit }, index) => {
      pending.meter?.stored(sizes[index] ?? 0, commit);
    });

    const last = batch.at(-1)?.commit.row;
    if (last && erases(last)) await this.#erase(last);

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
  }

  async #answerFromReceipt(pending: PendingCommand): Promise<boolean> {
    const row = await this.options.log.rowByKey(pending.key);
    if (!row) return false;

    if (row.seq > this.head.session.ledger.seq) await this.#follow();
    this.#settle(pending, [pending.fingerprint, ''].includes(row.fingerprint) ? row : ID_REUSED);
    return true;
  }

  async #recall(pending: PendingCommand, needs: Needs): Promise<void> {
    const { log } = this.options;
    const past = await recall(new History(log, true), needs, this.#recalled?.past ?? NO_PAST);
    const evening = needs.evening ? await eveningSoFar(log, this.head.session) : [];
    this.#recalled = { past: { ...past, evening }, pending, head: this.head };
  }

  async #erase(row: Row): Promise<void> {
    this.#recalled = undefined;
    await finishErasure(this.options.log, row);
  }

  async #follow(): Promise<void> {
    const { log } = this.options;
    for (;;) {
      const rows = await log.rowsAfter(this.head.session.ledger.seq, MOST_ROWS_AT_ONCE);
      if (rows.length === 0) return;

      const history = new History(log);
      const followed: Stored[] = [];
      for (const row of rows) {
        const before = followed.at(-1)?.commit.head ?? this.head;
        if (erases(row)) await this.#erase(row);

        // A name that has left the store cannot be looked for here, so the session is read afresh.
        const after = renames(row)
          ? await new History(log).sessionAt(row.seq)
          : await history.after(before.session, row);
        followed.push({ commit: follow(log.game, before, row, after) });
        if (erases(row)) break;
      }
      this.#advance(followed);
    }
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
