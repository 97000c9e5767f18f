import { UnreadableRow, type Arrival, type Store, type StoredSession } from './store.ts';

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
async function copyOne(from: Store, { id, head }: StoredSession, to: Arrival): Promise<void> {
  for (let after = 0; after < head; after += PAGE) {
    const wanted = Math.min(PAGE, head - after);
    const rows = await from.rowsAfter(id, after, wanted);
    if (rows.length < wanted || rows.at(-1)?.seq !== after + wanted) {
      if (!(await from.session(id))) throw new Deleted();
      const unbroken = rows.filter(({ seq }, index) => seq === after + 1 + index).length;
      throw new UnreadableRow(`Session ${id} lacks row ${after + unbroken + 1}`);
    }
    await to.addRows(rows);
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
      await to.importSession(session, (arrival) => copyOne(from, session, arrival));
      report.copied++;
    } catch (error) {
      if (error instanceof UnreadableRow) report.damaged.push(error.message);
      else if (!(error instanceof Deleted)) throw error;
    }
  }
  return report;
}
