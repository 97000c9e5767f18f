import { expect, it } from 'vitest';
import { ScratchRepository } from './scratch.ts';

const RULES = 'packages/rules/src';
const GAME = `${RULES}/games/fourth`;
const SCREENS = 'apps/web/src/games/fourth';

const SOUND = {
  [`${GAME}/index.ts`]: "import '../../game/game.ts'; import '../../encounter/state.ts';",
  [`${SCREENS}/index.ts`]: "import '@roundkeeper/rules/games/fourth';",
};

/** A file, what it holds, and the rule that it breaks. */
const BREACHES = [
  [`${GAME}/borrows.ts`, "import '../aym/state.ts';", 'games-know-no-other-game'],
  [`${RULES}/games/aym/lends.ts`, "import '../fourth/index.ts';", 'games-know-no-other-game'],
  [`${SCREENS}/borrows.ts`, "import '@roundkeeper/rules/games/aym';", 'games-know-no-other-game'],
  [`${GAME}/reads.ts`, "import 'node:fs';", 'shared-code-runs-in-a-browser'],
  [`${GAME}/a.ts`, "import type { B } from './b.ts'; export type A = B[];", 'no-cycles'],
  [
    'apps/server/src/http/favours.ts',
    "import '@roundkeeper/rules/games/fourth';",
    'games-are-named-only-in-the-registries',
  ],
  [`${RULES}/dice/up.ts`, "import type { Game } from '../game/game.ts';", 'rules-import-downward'],
  ['apps/server/src/store/up.ts', "import '../refused.ts';", 'server-imports-downward'],
  [
    'apps/server/src/sessions/access/up.ts',
    "import '../live/session.ts';",
    'sessions-import-downward',
  ],
];

it('passes a fourth game, and fails it for each boundary that it crosses', async () => {
  const repository = new ScratchRepository();
  repository.write(SOUND);
  expect(await repository.run('depcruise', GAME, SCREENS)).toMatchObject({ ok: true });

  const files = Object.fromEntries(BREACHES);
  repository.write({ ...files, [`${GAME}/b.ts`]: "export type B = import('./a.ts').A;" });
  const { ok, output } = await repository.run('depcruise', ...Object.keys(files));

  expect(ok).toBe(false);
  for (const [file, , rule] of BREACHES) {
    expect(output.replace(/\s+/g, ' ')).toContain(`error ${rule}: ${file}`);
  }
});
