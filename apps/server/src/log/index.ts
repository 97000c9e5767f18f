export { LogBuilder } from './builder.ts';
export {
  isDocument,
  isWrittenBy,
  type ContentReader,
  type LoggedRow,
  type Packed,
} from './codec.ts';
export { erases, finishErasure, renames } from './erasure.ts';
export { Feed } from './feed.ts';
export { History } from './history.ts';
export { isSnapshotDue, SessionLog, SNAPSHOT_EVERY, unlessDamaged } from './log.ts';
export { eveningSoFar, markedEntries, milestones } from './milestones.ts';
export { narrateRows, type NarratedRow } from './narration.ts';
export { openLog, settleLog, unsettledLogs } from './open.ts';
