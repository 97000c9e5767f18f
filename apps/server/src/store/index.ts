export { copyAndClose, writeBackup } from './copy/backup.ts';
export type { CopyReport } from './copy/copy.ts';
export { sessionIds } from './copy/source.ts';
export { databaseFile, lockDataDir } from './sqlite/folder.ts';
export { openBackup, openEngine, openStore, type Storage } from './open.ts';
export { storedBytes } from './tables/log.ts';
export * from './contract.ts';
