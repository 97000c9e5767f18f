import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres-cluster.ts';

/** Vitest's global setup for the suite that runs the server's tests again on Postgres. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const cluster = await startPostgres();
  project.config.env = { ...project.config.env, TEST_POSTGRES_URL: cluster.url };
  return cluster.remove;
}
