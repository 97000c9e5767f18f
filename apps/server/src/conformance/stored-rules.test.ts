import { expect, it, onTestFinished } from 'vitest';
import { jsonFixture, serveFixtures } from '../testing/fixtures.ts';
import { TestSession } from '../testing/index.ts';

it('leaves a stored table its house rule, when the default for new tables has changed', async () => {
  const server = await serveFixtures(1);
  onTestFinished(() => server.close());
  const { created } = await jsonFixture(1, 'overlord.expected.json');
  const { host } = new TestSession(server, created);
  const rulesOf = async (seat) => (await seat.view()).view.game.rules;

  await host.send({ type: 'fight.end' });
  await host.send({ type: 'rules.change', rules: { ownRow: true } });
  expect(await rulesOf(host)).toMatchObject({ classesOnDamageDice: true, ownRow: true });

  const fresh = new TestSession(server, await server.api.create({ game: 'overlord' }));
  expect(await rulesOf(fresh.host)).toMatchObject({ classesOnDamageDice: false });
});
