import { blankSession, FORMAT, headOf, type Head } from '@roundkeeper/rules/session';
import { pace } from '../pacing.ts';
import { NO_SESSION, Refused } from '../refused.ts';
import { StoreUnavailable, UnreadableRow, type LastRow, type Store } from '../store/index.ts';
import { erases, finishErasure } from './erasure.ts';
import { History } from './history.ts';
import type { SessionLog } from './log.ts';
import { upgradeLog } from './upgrade.ts';

/** Finishes what a log's last writer may have left undone. Gives the place of its last row. */
export async function settleLog(log: SessionLog): Promise<number> {
  const [stored] = await log.store.rowsBefore(log.id, Infinity, 1, 'gm');
  if (!stored) throw new Refused(NO_SESSION);
  log.erasedAt = stored.seq;

  const isOld = stored.format < FORMAT;
  if (isOld) await upgradeLog(log, stored.seq);

  const last = isOld || erases(stored) ? await log.rowAt(stored.seq) : undefined;
  if (last) await finishErasure(log, last);
  return stored.seq;
}

/** The sessions whose last row shows that `settleLog` may have something to do. */
export async function* unsettledLogs(store: Store): AsyncGenerator<LastRow> {
  for (let page = await store.lastRows(''); page.length > 0; await pace()) {
    yield* page.filter(({ row }) => !row || row.format < FORMAT || erases(row));
    page = await store.lastRows(page.at(-1)?.id ?? '');
  }
}

/** The session as it stands. A snapshot that does not lead there is built again from the rows. */
export async function openLog(log: SessionLog): Promise<Head> {
  const { game, id } = log;
  const last = await settleLog(log);
  try {
    return headOf(game, await new History(log, true).sessionAt(last));
  } catch (error) {
    if (isAnswer(error)) throw error;
  }

  try {
    return headOf(game, await new History(log, true).foldOn(blankSession(game), last));
  } catch (cause) {
    if (isAnswer(cause)) throw cause;
    throw new UnreadableRow(`The log of session ${id} cannot be folded`, { cause });
  }
}

function isAnswer(error: unknown): boolean {
  return [StoreUnavailable, UnreadableRow, Refused].some((kind) => error instanceof kind);
}
