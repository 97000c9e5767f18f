import { GAMES } from '@roundkeeper/rules/games';
import { expect } from 'vitest';
import { atTable, eventually, joinAs, test } from './harness/index.ts';

/** A jump of some 25 kB is zod: something that the page needs at once shares a file with a schema. */
const MOST_SCRIPT_BYTES = 140_000;

test.for([...GAMES.values()].map(({ id }) => id))(
  'a player of %s can act within 140 kB of script',
  async (game, { server, open, annotate }) => {
    const { id, token } = await server.api.create({ game, trial: true });
    const page = await atTable(await open('phone', server.link(id, token)));
    await page.waitForLoadState('networkidle');

    const sizes = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter((entry) => entry instanceof PerformanceResourceTiming)
        .filter(({ name }) => name.endsWith('.js'))
        .map(({ encodedBodySize }) => encodedBodySize),
    );
    const bytes = sizes.reduce((sum, size) => sum + size);

    await annotate(`${bytes} bytes in ${sizes.length} files`);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(MOST_SCRIPT_BYTES);
  },
);

test.for(['overlord', 'aym'])(
  '%s and a socket are ready before an invited player has a name',
  async (game, { server, open }) => {
    const { id, invites } = await server.api.create({ game });
    const page = await open('phone', `${server.url}/icon.svg`);
    const [scripts, sockets] = [new Set<string>(), new Set<string>()];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    page.on('websocket', (socket) => sockets.add(socket.url()));

    const answer = await page.goto(server.link(id, invites.player));
    const html = String(await answer?.text());
    await page.getByLabel('Your name').waitFor();
    await eventually(() => sockets.size).toBe(1);

    await joinAs(page, 'Wren');
    await page.getByRole('group', { name: 'Ready-made characters' }).waitFor();
    const paths = [...scripts].map((url) => new URL(url).pathname);
    expect(paths.filter((path) => path.includes(game)).length).toBeGreaterThan(0);
    const late = paths.filter((path) => !html.includes(path));
    expect(late.filter((path) => path.includes(game) || path.includes('schemas'))).toEqual([]);
  },
);
