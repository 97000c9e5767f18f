import { GAMES } from '@roundkeeper/rules/games';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startServer } from '../testing/index.ts';

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.close());

describe.each([...GAMES.keys()])('%s', (game) => {
  it('plays a demo to its end over HTTP, as a seat and a spectator look on', async () => {
    const session = await server.create({ game, demo: true });
    const [player, spectator] = [await session.connect(), await session.watch()];

    let moves = 0;
    for (let actions = await session.host.actions(); actions.length > 0; moves++) {
      await session.host.send(actions[(moves * 7) % actions.length].command);
      actions = await session.host.actions();
    }
    expect(moves).toBeGreaterThan(0);

    for (const connection of [player, spectator]) {
      const fresh = await connection.api.view();
      const { view } = await connection.until(({ rev }) => rev === fresh.rev);
      expect(view).toEqual(fresh.view);
    }
  });
});
