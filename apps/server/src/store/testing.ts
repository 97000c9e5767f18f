export { startPostgres, type PostgresCluster } from './testing/postgres-cluster.ts';
export { freePort } from './testing/ports.ts';
export { administer, scratchStorage, type ScratchStorage } from './testing/scratch.ts';
export { holdTransaction } from './testing/locks.ts';
