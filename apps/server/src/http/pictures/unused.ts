import type { Id } from '@roundkeeper/protocol';
import { picturesIn, schemaOfEvent } from '@roundkeeper/rules/table';
import { pace } from '../../pacing.ts';
import type { LiveSession } from '../../sessions/index.ts';

const DAY_MS = 86_400_000;
const ROWS_AT_ONCE = 200;
const DATED_IDS = /\b\d{5}-[0-9a-f]{24}\b/g;

/** How far each log has been read, so that a full session does not read it all at every upload. */
const readings = new WeakMap<LiveSession, { seq: number; named: Set<Id> }>();

/** A picture's id starts with this, for the time of its upload. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

/** Erases pictures that no row names. Today's and yesterday's may still be in somebody's form. */
export async function eraseUnusedPictures(session: LiveSession): Promise<void> {
  const { store, id } = session.log;
  const yesterday = dayOf(Date.now()) - 1;
  const old = (await store.pictures(id))
    .flatMap((picture) => picture.id.match(DATED_IDS) ?? [])
    .filter((picture) => parseInt(picture, 10) < yesterday);
  if (old.length === 0) return;

  const named = await picturesNamedIn(session);
  for (const picture of old) {
    if (!named.has(picture)) await store.deletePicture(id, picture);
  }
}

/** The whole log counts, since a replay or an undo can bring back a picture that is out of use. */
async function picturesNamedIn(session: LiveSession): Promise<Set<Id>> {
  const reading = readings.get(session) ?? { seq: 0, named: new Set<Id>() };
  readings.set(session, reading);

  const { game, log } = session;
  for (;;) {
    const rows = await log.rowsAfter(reading.seq, ROWS_AT_ONCE);
    for (const { seq, events } of rows) {
      const pictures = events.flatMap((event) => [
        ...picturesIn(game, schemaOfEvent(game, event), event),
      ]);
      for (const picture of pictures) reading.named.add(picture);
      reading.seq = Math.max(reading.seq, seq);
    }
    if (rows.length === 0) return reading.named;
    await pace();
  }
}
