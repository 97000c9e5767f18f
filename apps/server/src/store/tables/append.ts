import { StoreUnavailable, type Append, type AppendOutcome } from '../contract.ts';
import { RowsRefused, type Engine, type Run } from '../engine.ts';
import type { Notifier } from '../notifier.ts';
import { distinct } from './content.ts';
import { readHeads, toLine } from './log.ts';

export function toRun({ session, restore = '', rows, content = [] }: Append): Run {
  return {
    session,
    restore,
    after: (rows[0]?.seq ?? 1) - 1,
    lines: rows.map((row) => toLine(session, row)),
    content: distinct(content),
  };
}

async function whySkipped(engine: Engine, session: string): Promise<AppendOutcome> {
  try {
    const heads = await readHeads(engine, [session]);
    return heads.has(session) ? 'conflict' : 'gone';
  } catch (error) {
    return new StoreUnavailable(error);
  }
}

/** Nearly every commit goes in whole. One that does not is halved until the culprit is alone. */
async function insert(engine: Engine, appends: Append[]): Promise<AppendOutcome[]> {
  try {
    const skipped = new Set(await engine.append(appends.map(toRun)));
    if (skipped.size === 0) return appends.map(() => 'stored');

    return await Promise.all(
      appends.map(({ session }) => (skipped.has(session) ? whySkipped(engine, session) : 'stored')),
    );
  } catch (error) {
    if (error instanceof StoreUnavailable) return appends.map(() => error);
    if (appends.length === 1) {
      const duplicate = error instanceof RowsRefused && error.duplicate;
      return [duplicate ? 'conflict' : new StoreUnavailable(error)];
    }

    const half = appends.length >> 1;
    const first = await insert(engine, appends.slice(0, half));
    return first.concat(await insert(engine, appends.slice(half)));
  }
}

export async function append(
  engine: Engine,
  notifier: Notifier,
  appends: Append[],
): Promise<AppendOutcome[]> {
  if (appends.length === 0) return [];

  const outcomes = await insert(engine, appends);
  appends.forEach(({ session, rows }, index) => {
    const last = rows.at(-1);
    if (last && outcomes[index] === 'stored') notifier.appended(session, last.seq);
  });
  return outcomes;
}
