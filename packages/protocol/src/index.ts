export * from './diff.ts';
export * from './feed.ts';
export * from './limits.ts';
export * from './parse.ts';
export * from './refusal.ts';
export * from './roll.ts';
export * from './text.ts';
