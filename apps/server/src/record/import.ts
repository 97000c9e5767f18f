import { LIMITS, type CreatedSession, type Id } from '@roundkeeper/protocol';
import {
  ArrivingLog,
  BadExport,
  checkPart,
  exportedPicture,
  readExport,
  type Bytes,
  type Part,
} from '@roundkeeper/rules/record';
import type { Commit, Row } from '@roundkeeper/rules/session';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { checkPicture, checkRoomForPicture } from '../http/index.ts';
import { toStored } from '../log/index.ts';
import { isSnapshotDue, snapshotOf } from '../log/index.ts';
import { hmac, SessionCreation, type Sessions } from '../sessions/index.ts';
import type { SessionImport } from '../store/index.ts';

/** A commit for each batch would add a tenth to the work. */
const BATCHES_TO_A_COMMIT = 10;

/** Stores a full export as a new session, or else throws and keeps none of it. */
export async function importSession(sessions: Sessions, file: Bytes): Promise<CreatedSession> {
  const { header, parts } = await readExport(file, nextTurn);
  if (header.scope !== 'full') {
    throw new BadExport(
      'partial_export',
      'This export holds only what one player or spectator saw. Ask the GM or the host for theirs.',
    );
  }

  const game = sessions.game(header.game);
  const creation = new SessionCreation(game);
  const log = new ArrivingLog(game);

  let commit: Commit | undefined;
  await sessions.store.importSession(creation.record, async (target) => {
    const unpacking = new Unpacking(log, target);
    for await (const batch of parts) await unpacking.take(batch);
    await unpacking.storeRows();

    const { seq } = log.session.ledger;
    if (seq !== header.rev) {
      throw new BadExport(
        'damaged_export',
        `The log should have ${header.rev} rows, and it has ${seq}.`,
      );
    }
    log.vouch();
    await log.vouchForDice(hmac, nextTurn);

    commit = creation.open(log.session, { type: 'session.import' });
    await target.addRows([toStored(commit.row)]);
  });

  if (!commit) throw new Error('The store opened a session that it was given no rows for');
  return creation.answer(commit);
}

/** Checks the parts of an export and stores them, out of sight, as they come. */
class Unpacking {
  readonly #pictures = new Map<Id, { size: number }>();
  readonly #rows: Row[] = [];
  #batches = 0;
  #snapshotBytes = 0;

  constructor(
    private readonly log: ArrivingLog,
    private readonly target: SessionImport,
  ) {}

  async take(parts: Part[]): Promise<void> {
    for (const { section, value } of parts) {
      if (section === 'pictures') await this.#takePicture(value);
      if (section !== 'log') continue;

      this.#rows.push(this.log.accept(value));
      if (isSnapshotDue(this.log.session)) await this.#takeSnapshot();
    }

    this.#batches += 1;
    if (this.#batches % BATCHES_TO_A_COMMIT === 0) await this.storeRows();
  }

  async storeRows(): Promise<void> {
    if (this.#rows.length > 0) await this.target.addRows(this.#rows.splice(0).map(toStored));
  }

  async #takeSnapshot(): Promise<void> {
    this.log.vouch();
    const snapshot = snapshotOf(this.log.session);

    // A huge state and then many tiny rows would make a small file fill the disk.
    this.#snapshotBytes += snapshot.state.length;
    if (this.#snapshotBytes > LIMITS.importSnapshotBytes) {
      throw new BadExport(
        'export_too_large',
        'This session is too large, for its length, to be stored.',
        'limit',
      );
    }
    await this.target.addSnapshot(snapshot);
  }

  async #takePicture(value: unknown): Promise<void> {
    const number = this.#pictures.size + 1;
    const { data, refusal } = checkPart(exportedPicture, value);
    if (refusal) {
      throw new BadExport('damaged_export', `Picture ${number} is damaged: ${refusal.message}.`);
    }
    if (this.#pictures.has(data.id)) {
      throw new BadExport('damaged_export', `Picture ${data.id} is there twice.`);
    }

    const bytes = Buffer.from(data.base64, 'base64');
    if (bytes.length > LIMITS.pictureBytes) {
      throw new BadExport(
        'picture_too_large',
        `Picture ${number} is over ${LIMITS.pictureBytes / 1e6} MB.`,
        'limit',
      );
    }
    checkRoomForPicture([...this.#pictures.values()], bytes);
    this.#pictures.set(data.id, { size: bytes.length });
    await this.target.addPicture({ id: data.id, type: checkPicture(bytes), bytes });
  }
}
