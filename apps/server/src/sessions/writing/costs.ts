import { LIMITS, type Envelope, type Id, type Problem } from '@roundkeeper/protocol';
import { likelyDiceIn } from '@roundkeeper/rules/dice';
import type { Commit } from '@roundkeeper/rules/session';
import { isAnonymous, type Table } from '@roundkeeper/rules/table';
import { Refused } from '../../refused.ts';
import type { Store } from '../../store/index.ts';
import { Rate } from './rate.ts';

/** A long command counts against its seat's rate as several. */
const SENT_BYTES_PER_COMMAND = 20_000;
/** Storing, sending and syncing come after the decision, so they are estimated and not timed. */
const STORED_BYTES_PER_MS = 5_000;
const SYNC_MS = 50;

const TOO_FAST: Problem = {
  code: 'rate_limited',
  reason: 'too_many_commands',
  message: 'This seat is sending commands too fast. Wait a moment.',
};
const TOO_COSTLY: Problem = {
  code: 'rate_limited',
  reason: 'too_much_work',
  message: 'This seat’s latest commands were a lot of work for the server. Wait a moment.',
};
const TOO_LARGE_WHEN_FULL: Problem = {
  code: 'storage_full',
  reason: 'too_large_for_storage',
  message: 'This server’s storage is full. Ordinary play goes on, but nothing as large as that.',
};
const TOO_FAST_WHEN_FULL: Problem = {
  code: 'storage_full',
  reason: 'too_fast_for_storage',
  message:
    'This server’s storage is full, so this seat can add only a little at a time. Wait a moment.',
};

/** What one command is charged as it goes through the writer. */
export interface Meter {
  /** Asked before the command is decided: a refusal that came of its dice would foretell them. */
  refusal(table: Table): Problem | undefined;
  decided(milliseconds: number): void;
  /** Whether its bytes have to be charged before another command is decided. */
  endsBatch(): boolean;
  stored(bytes: number, commit: Commit): void;
}

export interface CostOptions {
  store: Store;
  rateLimits?: boolean | undefined;
  storageCapBytes?: number | undefined;
}

/** What each seat may still spend on this process, and whether the store is past its cap. */
export class Costs {
  readonly #commands = new Rate(LIMITS.commandsPerSecond, LIMITS.commandBurst);
  readonly #work = new Rate(LIMITS.workPerSecond, LIMITS.workBurst);
  readonly #tableBytes = new Rate(LIMITS.fullTableBytesPerSecond, LIMITS.fullTableBytes);
  readonly #seatBytes = new Rate(LIMITS.fullSeatBytesPerSecond, LIMITS.fullSeatBytes);
  /** For a player's whispers and secret rolls, which must not spend what other players share. */
  readonly #secretBytes = new Rate(LIMITS.fullSeatBytesPerSecond, LIMITS.fullSeatBytes);
  /** The store's size when it was last measured, and what has been stored here since. */
  #measured = 0;
  #added = 0;
  #measuring: Promise<void> | undefined;

  constructor(private readonly options: CostOptions) {}

  /** Takes in what the sum of rows misses: pictures, imports, deletions and other processes. */
  async measureStorage(): Promise<void> {
    if (this.options.storageCapBytes === undefined) return;
    return (this.#measuring ??= this.#measure().finally(() => (this.#measuring = undefined)));
  }

  /** Throws if the seat sends too fast, which keeps the writer's queue short. */
  meter(session: string, seat: Id, command: Envelope['command'], sentBytes: number): Meter {
    const { rateLimits } = this.options;
    const sender = `${session} ${seat}`;
    const commands = Math.ceil(sentBytes / SENT_BYTES_PER_COMMAND);
    if (rateLimits && !this.#commands.allows(sender, commands)) throw new Refused(TOO_FAST);

    // What players may store must not depend on what the GMs have stored in secret.
    const groupAt = ({ seats }: Table): string => `${session} ${seats[seat]?.gm ? 'GM' : 'player'}`;

    // However costly one command is, a seat that had saved up can go straight on after it.
    let chargeable = LIMITS.workBurst / 2;
    const chargeWork = (milliseconds: number): void => {
      if (rateLimits) this.#work.charge(sender, Math.min(milliseconds, chargeable));
      chargeable = Math.max(0, chargeable - milliseconds);
    };

    return {
      refusal: (table) => {
        if (isAnonymous(command) && table.paused !== 'safety') return undefined;
        if (this.#isFull) {
          if (isLarge(command, sentBytes)) return TOO_LARGE_WHEN_FULL;
          if (this.#isSpent(groupAt(table), sender)) return TOO_FAST_WHEN_FULL;
        }
        return rateLimits && this.#work.isInDebt(sender) ? TOO_COSTLY : undefined;
      },
      decided: chargeWork,
      endsBatch: () => this.#isFull,
      stored: (bytes, { gm, row, head }) => {
        const syncs = gm.entries.some(({ revises }) => revises);
        chargeWork(bytes / STORED_BYTES_PER_MS + (syncs ? SYNC_MS : 0));
        const wasFull = this.#isFull;
        this.#added += bytes;
        if (!wasFull) return;

        const { table } = head.session;
        const isPlayersSecret = Array.isArray(row.seenBy) && !table.seats[seat]?.gm;
        if (isPlayersSecret) this.#secretBytes.charge(sender, bytes);
        else this.#chargeBytes(groupAt(table), sender, bytes);
      },
    };
  }

  get #isFull(): boolean {
    return this.#measured + this.#added >= (this.options.storageCapBytes ?? Infinity);
  }

  #isSpent(group: string, sender: string): boolean {
    if (this.#secretBytes.isInDebt(sender)) return true;
    return this.#tableBytes.isInDebt(group) && this.#seatBytes.isInDebt(sender);
  }

  /** Each seat's own allowance is spent last, so that one who floods cannot stop the others. */
  #chargeBytes(group: string, sender: string, bytes: number): void {
    if (this.#tableBytes.isInDebt(group)) this.#seatBytes.charge(sender, bytes);
    else this.#tableBytes.charge(group, bytes);
  }

  async #measure(): Promise<void> {
    const added = this.#added;
    try {
      this.#measured = await this.options.store.size();
      this.#added -= added;
    } catch {
      // The estimate stands until the store answers again.
    }
  }
}

function isLarge(command: Envelope['command'], sentBytes: number): boolean {
  const { type, notation } = command;
  const dice = type === 'dice.roll' && typeof notation === 'string' ? likelyDiceIn(notation) : 0;
  return sentBytes > LIMITS.fullCommandBytes || dice > LIMITS.fullDice;
}
