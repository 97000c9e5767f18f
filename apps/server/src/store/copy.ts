import { UnreadableRow, type SessionImport, type Store, type StoredSession } from './contract.ts';

const PAGE = 1_000;

export interface CopyReport {
  copied: number;
  /** Sessions that the target has already, which are left as they are. */
  present: number;
  /** Why each damaged session was left out. */
  damaged: string[];
}

class Deleted extends Error {}

/** The log only grows, so its rows up to a head are a true moment even while play goes on. */
async function copyOne(from: Store, { id, head }: StoredSession, to: SessionImport): Promise<void> {
  for (let after = 0; after < head;) {
    const rows = await from.rowsAfter(id, after, Math.min(PAGE, head - after));
    const unbroken = rows.filter(({ seq }, index) => seq === after + 1 + index).length;
    if (unbroken === 0 || unbroken < rows.length) {
      if (!(await from.session(id))) throw new Deleted();
      throw new UnreadableRow(`Session ${id} lacks row ${after + unbroken + 1}`);
    }
    await to.addRows(rows);
    after += rows.length;
  }

  let content = await from.contentAfter(id, '');
  while (content.length > 0) {
    await to.addRows([], content);
    content = await from.contentAfter(id, content.at(-1)?.id ?? '');
  }

  let snapshot = await from.snapshot(id, head);
  while (snapshot) {
    await to.addSnapshot(snapshot);
    snapshot = await from.snapshot(id, snapshot.seq - 1);
  }

  for (const listed of await from.pictures(id)) {
    const picture = await from.picture(id, listed.id);
    if (picture) await to.addPicture(picture);
  }
  if (!(await from.session(id))) throw new Deleted();
}

/** Copies between any two stores. Ids and secrets go along, so every link still works. */
export async function copySessions(from: Store, to: Store): Promise<CopyReport> {
  const report: CopyReport = { copied: 0, present: 0, damaged: [] };

  for (const session of await from.sessions()) {
    if (await to.session(session.id)) {
      report.present++;
      continue;
    }

    try {
      await to.importSession(session, (target) => copyOne(from, session, target));
      report.copied++;
    } catch (error) {
      if (error instanceof UnreadableRow) report.damaged.push(error.message);
      else if (!(error instanceof Deleted)) throw error;
    }
  }
  return report;
}
