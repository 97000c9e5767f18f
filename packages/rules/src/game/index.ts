export * from './character.ts';
export type * from './game.ts';
export type * from './house-rules.ts';
export type * from './play.ts';
export * from './shared.ts';
