export { overlord } from './game.ts';
export type * from './types.ts';
