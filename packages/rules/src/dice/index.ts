export * from './dice.ts';
export * from './distribution.ts';
export * from './draw.ts';
export * from './notation/roll-notation.ts';
export * from './pledge.ts';
export * from './portable-hmac.ts';
export * from './seeded.ts';
export type { Step } from './step.ts';
