import { PARTY } from '../../encounter/sides.ts';
import type { Opening } from '../../game/game.ts';
import { READY_MADE } from './cast/ready-made.ts';
import { STOCK_FOES } from './cast/stock-foes.ts';
import { encounter } from './encounter.ts';
import type { AymPlay } from './types.ts';

const HEROES = ['Brakka Ironhowl', 'Ozmund the Unslept'];
const VILLAINS = ['Feral Mascot', 'Spam Wraith', 'Velvet Rope Golem'];

export function open(play: AymPlay, opening: Opening): void {
  const isTrial = opening === 'trial';
  const owner = isTrial ? play.actor.seat : null;
  const heroes = READY_MADE.filter(({ sheet }) => HEROES.includes(sheet.name));
  const villains = STOCK_FOES.filter(({ sheet }) => VILLAINS.includes(sheet.name));

  encounter.enlist(
    play,
    heroes.map(({ sheet }) => ({ sheet, side: PARTY, owner, approved: true })),
  );
  encounter.decide(play, {
    type: 'foes.add',
    foes: villains.map(({ sheet }) => ({ sheet, automatic: isTrial })),
  });
  encounter.decide(play, { type: 'fight.start' });
}
