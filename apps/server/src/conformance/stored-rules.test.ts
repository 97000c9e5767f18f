import { copyFile, readFile } from 'node:fs/promises';
import { expect, it, onTestFinished } from 'vitest';
import { databaseFile } from '../store/index.ts';
import { scratchStorage } from '../store/testing.ts';
import { TestServer, TestSession } from '../testing/index.ts';

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);

it('leaves a stored table its house rule, when the default for new tables has changed', async () => {
  const storage = await scratchStorage('');
  await copyFile(fixture('roundkeeper.db'), databaseFile(storage.dataDir));
  const server = await new TestServer({}, storage).start();
  onTestFinished(() => server.close());
  const { created } = JSON.parse(await readFile(fixture('overlord.expected.json'), 'utf8'));
  const { host } = new TestSession(server, created);
  const rulesOf = async (seat) => (await seat.view()).view.game.rules;

  await host.send({ type: 'fight.end' });
  await host.send({ type: 'rules.change', rules: { ownRow: true } });
  expect(await rulesOf(host)).toMatchObject({ classesOnDamageDice: true, ownRow: true });

  const fresh = new TestSession(server, await server.api.create({ game: 'overlord' }));
  expect(await rulesOf(fresh.host)).toMatchObject({ classesOnDamageDice: false });
});
