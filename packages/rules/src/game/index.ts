export * from './character.ts';
export * from './edit.ts';
export type * from './game.ts';
export * from './house-rules.ts';
export type * from './play.ts';
export { showsProse } from './prose.ts';
export * from './shared.ts';
export * from './watch.ts';
export * from './wording.ts';
