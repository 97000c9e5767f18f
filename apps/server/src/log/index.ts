export { Feed } from './feed.ts';
export { isSnapshotDue, SessionLog, SNAPSHOT_EVERY, snapshotOf, toStored } from './log.ts';
export { narrateRows, type NarratedRow } from './narration.ts';
export { finishErasing, picturesTakenOut } from './taken-out.ts';
