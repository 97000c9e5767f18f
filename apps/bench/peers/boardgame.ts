import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type * as Boardgame from 'boardgame.io/dist/types/packages/server.d.ts';
import { land, muster, strike, type Fight } from './fight.ts';

// The package has no exports map, so its server is out of reach of `import`.
const { Server }: typeof Boardgame = createRequire(import.meta.url)('boardgame.io/server');

const fight: Game<Fight> = {
  name: 'fight',
  setup: () => ({ combatants: muster(), turn: 0, last: '' }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    attack: ({ G, random }, target: number) => land(G, strike(G, target, random.Die)),
  },
};

await Server({ games: [fight], origins: false }).run(Number(process.env.PORT));
console.log('ready');
