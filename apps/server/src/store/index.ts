export { copySessions, type CopyReport } from './copy.ts';
export { databaseFile, lockDataDir } from './sqlite/folder.ts';
export { openStore, type Storage } from './open.ts';
export * from './contract.ts';
