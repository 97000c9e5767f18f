import { LIMITS, type CreatedSession, type Id } from '@roundkeeper/protocol';
import {
  BadExport,
  checkPart,
  exportedPicture,
  readExport,
  type Bytes,
} from '@roundkeeper/rules/record';
import type { Commit } from '@roundkeeper/rules/session';
import { checkPicture, checkRoomForPicture } from '../http/index.ts';
import { SessionLog } from '../log/index.ts';
import { pace } from '../pacing.ts';
import { SessionCreation, type Sessions } from '../sessions/index.ts';
import type { SessionImport } from '../store/index.ts';
import { LogImport } from './import-log.ts';

/**
 * Stores a full export as a new session, out of sight and as it arrives, or else throws and keeps
 * none of it. `checkRoom` throws once the store is full.
 */
export async function importSession(
  sessions: Sessions,
  file: Bytes,
  checkRoom: () => Promise<void>,
): Promise<CreatedSession> {
  const { header, parts } = await readExport(file, pace);
  if (header.scope !== 'full') {
    throw new BadExport(
      'partial_export',
      'This export holds only what one player or spectator saw. Ask the GM or the host for theirs.',
    );
  }

  const game = sessions.game(header.game);
  const creation = new SessionCreation(game);
  const log = new SessionLog(sessions.store, creation.record.id, game);

  let commit: Commit | undefined;
  await sessions.store.importSession(creation.record, async (target) => {
    const pictures = new PictureImport(target, checkRoom);
    const rows = new LogImport(log, header.version, async (stored, content) => {
      await checkRoom();
      await target.addRows(stored, content);
    });

    for await (const batch of parts) {
      for (const { section, value, length } of batch) {
        if (section === 'log') await rows.take(value, length);
        if (section === 'pictures') await pictures.take(value);
      }
    }
    commit = creation.open(await rows.finish(header.rev), { type: 'session.import' });
    await target.addRows([log.codec.packRow(commit.row).stored]);
  });

  if (!commit) throw new Error('The store opened a session that it was given no rows for');
  return creation.answer(commit);
}

class PictureImport {
  readonly #pictures = new Map<Id, { size: number }>();

  constructor(
    private readonly target: SessionImport,
    private readonly checkRoom: () => Promise<void>,
  ) {}

  async take(value: unknown): Promise<void> {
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
    await this.checkRoom();
    await this.target.addPicture({ id: data.id, type: checkPicture(bytes), bytes });
  }
}
