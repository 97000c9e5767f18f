import { cpSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundleServer } from '../../../../scripts/steps.js';
import { CACHE, lazy, ROOT } from '../load/cache.ts';

const REGISTRY = fileURLToPath(new URL('registry.ts', import.meta.url));
const FOLDER = `${CACHE}same-game/`;

/** The product's server, bundled as it ships, but with one more game. Gives the script to run. */
export const buildSameGame = lazy(async () => {
  await bundleServer(`${FOLDER}server`, [
    {
      name: 'same-game',
      setup: (build) =>
        build.onResolve({ filter: /^@roundkeeper\/rules\/games$/ }, ({ importer }) =>
          importer === REGISTRY ? undefined : { path: REGISTRY },
        ),
    },
  ]);
  cpSync(`${ROOT}dist/web`, `${FOLDER}web`, { recursive: true });
  writeFileSync(`${FOLDER}package.json`, '{ "type": "module" }');
  return `${FOLDER}server/roundkeeper.js`;
});
