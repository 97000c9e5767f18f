export * from './test-table.ts';
