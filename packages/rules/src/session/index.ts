export { updateFor, type Commit, type Update } from './commit.ts';
export * from './execute.ts';
export * from './feed.ts';
export * from './head.ts';
export { revOf, type Ledger } from './ledger.ts';
export { checkEvent } from './parse.ts';
export type { Recall, Request, World } from './request.ts';
export * from './row.ts';
export { blankSession, fold, type Session } from './session.ts';
