import { expect, it, onTestFinished } from 'vitest';
import { openStore } from '../open.ts';
import { administer } from '../testing/scratch.ts';

it('will not open a database that cannot hold everybody’s words', async () => {
  const cluster = process.env.TEST_POSTGRES_URL;
  await administer(
    cluster,
    `create database latin encoding 'LATIN1' locale 'C' template template0`,
  );
  onTestFinished(() => administer(cluster, 'drop database latin with (force)'));

  const databaseUrl = new URL('latin', cluster).href;
  await expect(openStore({ dataDir: '', databaseUrl })).rejects.toThrow(/encoding is LATIN1/);
});
