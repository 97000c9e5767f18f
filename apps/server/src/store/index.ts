export { openStore, type Storage } from './open.ts';
export * from './store.ts';
