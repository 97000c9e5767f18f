import { passagesIn } from '@roundkeeper/rules';
import type { Session } from '@roundkeeper/rules/session';
import { isRewritten, type Audience } from '@roundkeeper/rules/table';
import { LRUCache } from 'lru-cache';
import { randomUUID } from 'node:crypto';
import type { LoggedRow } from './codec.ts';
import type { SessionLog } from './log.ts';

export const ROWS_IN_A_BLOCK = 256;
const LONGEST_BLOCK = 1_000_000;

/** Holds two logs of 100,000 rows, outside the heap, for as long as somebody may search on. */
const texts = new LRUCache<string, Buffer>({
  maxSize: 32_000_000,
  sizeCalculation: (text) => text.length + 1,
  ttl: 600_000,
  ttlAutopurge: true,
});

/** A session's id would not do, since a restore can bring it back with other rows. */
const logIds = new WeakMap<SessionLog, string>();

/**
 * What one audience's feed says in each block of rows that a search has read. People search as they
 * type, and narrating a long log takes seconds, so the next search reads only blocks that may match.
 */
export class SearchCache {
  readonly #prefix: string;

  constructor(
    private readonly log: SessionLog,
    private readonly now: Session,
    audience: Audience,
  ) {
    const logId = logIds.get(log) ?? randomUUID();
    logIds.set(log, logId);
    this.#prefix = `${logId} ${log.erasedAt} ${audience}`;
  }

  /** The text of the block that begins with this row. */
  get(first: number): Buffer | undefined {
    return texts.get(`${this.#prefix} ${first}`);
  }

  /** Gathers a block's text from its pages. It is kept only if the whole block has been read. */
  gather(first: number): { add(rows: LoggedRow[], text: string): void; keep(): void } {
    let whole: string | undefined = '';
    return {
      add: (rows, text) => {
        if (whole === undefined) return;
        const isWorthKeeping = whole.length + text.length <= LONGEST_BLOCK && !rows.some(canChange);
        whole = isWorthKeeping ? `${whole}\n${text}` : undefined;
      },
      keep: () => {
        // An erasure that is under way may have rewritten only some of the rows.
        if (whole === undefined || this.log.erasedAt > this.now.ledger.seq) return;
        texts.set(`${this.#prefix} ${first}`, Buffer.from(whole));
      },
    };
  }
}

/** A row that refers to a page of the journal reads as the page's latest words. */
function canChange({ events, refBytes }: LoggedRow): boolean {
  return refBytes !== undefined && passagesIn(events).some(({ id }) => isRewritten(id));
}
