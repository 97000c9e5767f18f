export { copySessions, type CopyReport } from './copy.ts';
export { databaseFile, lockDataDir } from './folder.ts';
export { openStore, type Storage } from './open.ts';
export * from './store.ts';
