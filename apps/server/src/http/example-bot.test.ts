import { GAMES } from '@roundkeeper/rules/games';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { serve } from '../testing/race.ts';

const BOT = fileURLToPath(new URL('../../../../packages/client/examples/bot.js', import.meta.url));

it.each([...GAMES.keys()])('the example bot plays %s to its end', async (game) => {
  const server = await serve();
  const { stdout } = await promisify(execFile)(process.execPath, [BOT, server.url, game]);

  const [, id, invite] = /\/s\/(\w+)#(\S+)/.exec(stdout);
  const { entries } = await server.api.session(id, invite).feed();
  expect(stdout).toContain(entries.findLast(({ mark }) => mark === 'end').text);
});
