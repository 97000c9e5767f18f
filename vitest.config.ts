import { defineConfig } from 'vitest/config';
import { EveryCommandSucceeds } from './checks/commands/reporter.ts';

const NEEDS_POSTGRES = '**/*.postgres.test.ts';
const BUILD = 'scripts/build-setup.js';

export default defineConfig({
  test: {
    // No test holds a timing, so these only end a test that has hung.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test mocks a module, and loading them all afresh for each file would double the time.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    reporters: ['default', new EveryCommandSucceeds()],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/src/**/*.test.ts', 'checks/*.test.ts'],
          exclude: [NEEDS_POSTGRES],
          setupFiles: 'checks/commands/record.ts',
        },
      },
      {
        // The server's tests once more, on a private cluster.
        extends: true,
        test: {
          name: 'postgres',
          include: ['apps/server/src/**/*.test.ts'],
          globalSetup: 'apps/server/src/store/testing/postgres-setup.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['apps/web/e2e/**/*.test.ts'],
          globalSetup: BUILD,
          testTimeout: 240_000,
        },
      },
      {
        // The built command as an operator meets it: installed, killed, and behind a proxy.
        extends: true,
        test: {
          name: 'system',
          include: ['apps/server/system/**/*.test.ts'],
          globalSetup: BUILD,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
