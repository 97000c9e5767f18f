export * from './test-table.ts';
export type * from './probe.ts';
export * from './race.ts';
export * from './probes.ts';
