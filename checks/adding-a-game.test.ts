import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, ScratchRepository } from './scratch.ts';

const RULES = 'packages/rules/src/games/ascent';
const SCREENS = 'apps/web/src/games/ascent';
const GAMES = 'packages/rules/src/games/index.ts';
const PROBES = 'packages/rules/src/testing/probes.ts';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

/** The guide's blocks of code, each under the path that its first line names. */
function sampleFiles() {
  const blocks = read('docs/contributing/adding-a-game.md').matchAll(
    /^```(?:ts|svelte)\n(.*)\n([^]*?)^```/gm,
  );
  return Object.fromEntries(Array.from(blocks, ([, first, code]) => [first.split(' ')[1], code]));
}

/** A registry with one more import, and `ascent` first in the list that `opening` begins. */
function registered(file, line, opening) {
  expect(read(file)).toContain(opening);
  return { [file]: `${line}\n${read(file).replace(opening, '$&ascent, ')}` };
}

it('gives a game that compiles, keeps the boundaries, and passes its tests and the suite', async () => {
  const repository = new ScratchRepository();
  repository.write({
    ...sampleFiles(),
    ...registered(GAMES, "import { ascent } from './ascent/index.ts';", 'Game[] = ['),
    ...registered(PROBES, "import { probe as ascent } from '../games/ascent/testing.ts';", '> = {'),
    'sample.json': JSON.stringify({
      extends: './tsconfig.json',
      include: [RULES, GAMES, PROBES],
    }),
    'apps/web/sample.json': JSON.stringify({
      extends: './tsconfig.json',
      include: ['src/games/ascent'],
    }),
  });

  async function passes(...command) {
    const { ok, output } = await repository.run(...command);
    expect(ok, output).toBe(true);
    return output;
  }

  await passes('tsc', '-p', 'sample.json');
  await passes('svelte-check', '--workspace', 'apps/web', '--tsconfig', 'sample.json');
  await passes('depcruise', RULES, SCREENS);
  await passes('vitest', 'run', '--project', 'unit', RULES);
  const suite = await passes('vitest', 'run', '--project', 'unit', 'conformance', '-t', 'Ascent');
  expect(suite).toMatch(/Tests +\d+ passed/);
}, 600_000);
