import { onTestFinished } from 'vitest';
import { openStore, type Storage } from '../open.ts';
import type { NewSession, Store, StoredRow } from '../contract.ts';
import { scratchStorage } from './scratch.ts';

export function sampleSession(id: string, changes: Partial<NewSession> = {}): NewSession {
  return { id, game: 'chess', secret: `secret of ${id}`, created: 1e12, trial: false, ...changes };
}

export function sampleRow(seq: number, changes: Partial<StoredRow> = {}): StoredRow {
  return {
    seq,
    format: 1,
    key: `key-${seq}`,
    fingerprint: `fingerprint-${seq}`,
    seat: 'ann',
    rev: seq,
    at: 1e12 + seq,
    events: [{ type: 'pawn.moved' }],
    drew: [1, 0],
    seenBy: 'all',
    mark: null,
    ...changes,
  };
}

export function sampleRows(first: number, last: number): StoredRow[] {
  return Array.from({ length: last - first + 1 }, (_, index) => sampleRow(first + index));
}

/** Storage that is removed when the running test ends. */
export async function storageForTest(): Promise<Storage> {
  const storage = await scratchStorage();
  onTestFinished(storage.remove);
  return storage;
}

/** A store that is closed when the running test ends. Each of `sessions` has one row. */
export async function storeForTest(storage: Storage, ...sessions: string[]): Promise<Store> {
  const store = await openStore(storage);
  onTestFinished(store.close);
  for (const id of sessions) await store.createSession(sampleSession(id), [sampleRow(1)]);
  return store;
}
