export * from './awards.ts';
export * from './limits.ts';
export * from './loot.ts';
export * from './rulings.ts';
export * from './schemas.ts';
export * from './stacks.ts';
export * from './wording.ts';
