import { refuse, type Refusal } from '@roundkeeper/protocol';
import { stashLeftovers } from '../../../campaign/loot.ts';
import { heldUp, keepsNumbers, underWay } from '../../../encounter/index.ts';
import { encounter } from '../encounter.ts';
import { isDead, manaOf, maxVitality, vitalityOf } from '../fighter.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { Recovery } from '../schemas/events.ts';
import type { State } from '../schemas/state.ts';
import { fullMana } from '../sheet/derived.ts';
import type { Field, Known, OverlordPlay } from '../types.ts';
import { lastSeen } from '../view.ts';

/** Clears away a fight that has been won, so that a new scene can follow it. */
function leaveTheField(play: OverlordPlay): Refusal | undefined {
  if (underWay(play.state)) return refuse('fight_under_way', 'Not in the middle of a fight.');
  if (!play.state.fight) return heldUp(play.state);
  return encounter.decide(play, { type: 'fight.end' });
}

export function beginScene(play: OverlordPlay): Refusal | undefined {
  const refusal = leaveTheField(play);
  if (refusal) return refusal;
  play.emit({ type: 'scene.began' });
}

/** A scene on the stage is a new scene for the rules too, which is news only if it changes something. */
export function makeWay(play: OverlordPlay): Refusal | undefined {
  const before = play.state;
  if (underWay(before)) return;
  const refusal = leaveTheField(play);
  if (refusal) return refusal;
  stashLeftovers(play, before);

  const { coup, challenge, last } = play.state;
  const givesBack = sceneRuling(play.state) !== undefined;
  if (givesBack && !play.actor.gm) {
    if (last) play.emit({ type: 'result.stood' });
    if (challenge) play.emit({ type: 'check.set', challenge: null });
  } else if (givesBack || coup || challenge || lastSeen(play.state, 'public')) {
    play.emit({ type: 'scene.began' });
  }
}

/** Anybody may show a scene where there is no GM, but only the table gives classes back. */
export function sceneRuling(state: State): CommandOf<'scene.begin'> | undefined {
  const inSight = Object.values(state.characters).filter(
    (each) => !each.hidden && !keepsNumbers(each),
  );
  const hasSpent = inSight.some(({ spentInScene }) => spentInScene.length > 0);
  return hasSpent && !underWay(state) ? { type: 'scene.begin' } : undefined;
}

/** A rest is the start of a new scene too. */
export function rest(play: OverlordPlay, vitality = false): Refusal | undefined {
  const refusal = leaveTheField(play);
  if (refusal) return refusal;

  const { state } = play;
  const resting = Object.values(state.characters).filter((each) => rests(state, each));
  const inSight = resting.filter((each) => !each.hidden && !keepsNumbers(each));
  play.emit({
    type: 'rest.taken',
    rested: resting.map(({ id }) => id),
    wounds: vitality ? resting.map(({ id }) => ({ id, lost: 0 })) : undefined,
    recovered: recoveries(state, inSight, vitality),
  });
}

/** Everybody but the foes and the dead rests. */
export function rests({ rules }: Field, fighter: Known): boolean {
  return !fighter.foe && !isDead(fighter, rules);
}

/** What a rest would give each of these, leaving out whoever has nothing to gain. */
export function recoveries(field: Field, fighters: Known[], vitality: boolean): Recovery[] {
  const { rules } = field;
  return fighters.flatMap((fighter) => {
    const { name, sheet } = fighter;
    if (!sheet || !rests(field, fighter)) return [];

    const lost = maxVitality(sheet, rules) - (vitalityOf(fighter, rules) ?? 0);
    const gain = { mana: fullMana(sheet.stats) - manaOf(fighter), vitality: vitality ? lost : 0 };
    return gain.mana + gain.vitality > 0 ? { name, ...gain } : [];
  });
}
