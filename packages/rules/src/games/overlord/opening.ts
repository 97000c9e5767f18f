import { FOES, PARTY } from '../../encounter/index.ts';
import type { Opening } from '../../game/index.ts';
import { encounter } from './encounter.ts';
import { brannoch, sable, vex } from './roster/ready-made.ts';
import { boneKnight, cinderWitch, gloomStalker } from './roster/stock-foes.ts';
import type { OverlordPlay } from './types.ts';

export function open(play: OverlordPlay, opening: Opening): void {
  const isTrial = opening === 'trial';
  const owner = isTrial ? play.actor.seat : null;
  const banded = play.actor.tableHasGm;

  encounter.enlist(play, [
    ...[sable, vex, brannoch].map((sheet) => ({ sheet, side: PARTY, owner })),
    ...[boneKnight, gloomStalker, cinderWitch].map((sheet) => ({
      sheet,
      side: FOES,
      owner: null,
      foe: true as const,
      banded,
      automatic: isTrial,
    })),
  ]);
  // A newcomer has yet to learn of classes, and would lose half the time to foes who spent theirs.
  for (const { id, automatic } of Object.values(play.state.characters)) {
    if (automatic) play.emit({ type: 'order.stood', id, order: 'never' });
  }
  encounter.decide(play, { type: 'fight.start' });
}
