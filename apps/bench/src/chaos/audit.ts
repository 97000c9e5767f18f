import type { Answer } from '@roundkeeper/client';
import type { FeedEntry } from '@roundkeeper/protocol';
import { isDeepStrictEqual } from 'node:util';

export interface Sent {
  type: string;
  /** Text that only this command puts in the feed. */
  marker?: string;
  answer: Answer;
  /** A later command was acknowledged to have taken the marker out. */
  takenOut?: boolean;
}

export interface Sight {
  rev: number;
  view: unknown;
  feed: FeedEntry[];
}

/** What one table's bots saw, beside what a restarted server says. */
export interface Evidence {
  /** The GM's revision, which counts every row, before the bots began. */
  openingRev: number;
  sent: Sent[];
  stored: Sight;
  exported: string;
  clients: { name: string; patched: Sight; fresh: Sight }[];
}

/** Two bots may go for the same move, and the loser is told so. */
const LOST_RACE = new Set(['stale', 'illegal', 'not_found']);

function* auditCommand(
  { type, marker, answer, takenOut }: Sent,
  feed: Map<string, string>,
  exported: string,
): Generator<string> {
  if (!answer.ok) {
    if (marker || type === 'entry.remove' || !LOST_RACE.has(answer.code))
      yield `${type} was refused: ${answer.message}`;
    return;
  }

  if (marker && takenOut) {
    if (exported.includes(marker)) yield `${marker} was taken out, and is still stored`;
    return;
  }
  if (marker && !answer.feed.some(({ text }) => text.includes(marker))) {
    yield `${type} ${marker} was answered with another command's entries`;
  }
  for (const { id, text } of answer.feed) {
    if (feed.get(id) !== text) yield `"${text}" was acknowledged, and is not in the feed`;
  }
}

/** Returns a line for each broken promise. */
export function audit({ openingRev, sent, stored, exported, clients }: Evidence): string[] {
  const feed = new Map(stored.feed.map(({ id, text }) => [id, text]));
  const faults = sent.flatMap((command) => [...auditCommand(command, feed, exported)]);

  const acknowledged = sent.filter(({ answer }) => answer.ok).length;
  const rows = stored.rev - openingRev;
  if (rows !== acknowledged)
    faults.push(`${acknowledged} commands were acknowledged, and ${rows} stored`);

  for (const { name, patched, fresh } of clients) {
    if (patched.rev !== fresh.rev || !isDeepStrictEqual(patched.view, fresh.view)) {
      faults.push(`${name}'s view differs from a fresh one`);
    }
    // After a long absence a client keeps only the latest entries.
    if (!isDeepStrictEqual(patched.feed, fresh.feed.slice(-patched.feed.length))) {
      faults.push(`${name}'s feed differs from a fresh one`);
    }
  }
  return faults;
}
