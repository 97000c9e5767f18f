export { copySessions, type CopyReport } from './copy/copy.ts';
export { sessionIds } from './copy/source.ts';
export type { ReadOnlyEngine } from './engine.ts';
export { databaseFile, lockDataDir } from './sqlite/folder.ts';
export { openBackup, openEngine, openEngineReadOnly, openStore, type Storage } from './open.ts';
export * from './contract.ts';
