import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { isSupported } from '../scripts/node-version.js';

it('supports the Nodes that the build runs on', () => {
  const good = ['20.19.0', '20.20.1', '22.12.0', '23.0.0', '24.1.0', '100.0.0'];
  const bad = ['18.20.4', '20.9.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0'];

  expect([...good, ...bad].filter(isSupported)).toEqual(good);
});

it.each(['build', 'install'])('stops the %s on any other, with a plain message', (script) => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '22.11.0' })";
  const file = fileURLToPath(new URL(`../scripts/${script}.js`, import.meta.url));
  const words = ['--import', `data:text/javascript,${pretend}`, file];

  expect(spawnSync(process.execPath, words, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Roundkeeper needs Node .* This is Node 22.11.0.\n.*\n$/),
  });
});
