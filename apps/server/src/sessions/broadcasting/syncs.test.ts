import { expect, it, vi } from 'vitest';
import { serve } from '../../testing/race.ts';
import { tapPlayer, tapSpectator } from '../../testing/wire.ts';

const inventory = Array.from({ length: 50 }, (_, n) => ({ name: `${n}`, note: 'é語'.repeat(100) }));
const foes = [{ sheet: { name: 'Rat', role: 'caster', inventory }, count: 100, veiled: false }];

it('encodes a large view once for all who share it, on every kind of socket', async () => {
  const server = await serve();
  const session = await server.create({ game: 'aym' });
  await session.host.send({ type: 'foes.add', foes });
  const seats = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => session.join(name)));
  const taps = [
    tapPlayer(server, seats[0]),
    tapPlayer(server, seats[1], { transports: ['polling'] }),
    tapPlayer(server, seats[2], { transports: ['polling', 'websocket'] }),
    tapSpectator(server, session.spectator),
  ];
  await Promise.all(taps.map((tap) => tap.next('sync')));
  const [character] = Object.keys((await session.host.view()).view.game.characters);
  await session.host.send({ type: 'health.damage', characters: [character], amount: 1 });

  const stringify = vi.spyOn(JSON, 'stringify');
  await session.host.send({ type: 'rewind.undo' });
  const syncs = await Promise.all(taps.map((tap) => tap.next('sync')));
  const encoded = stringify.mock.calls.filter(([value]) => value?.id === character);
  stringify.mockRestore();

  const { view } = await seats[0].view();
  expect(JSON.stringify(view).length).toBeGreaterThan(1_000_000);
  expect(syncs.map(([sync]) => sync.seat)).toEqual([...seats.map(({ seat }) => seat), null]);
  for (const [sync] of syncs) expect(sync.view).toEqual(view);
  expect(encoded).toHaveLength(1);
});
