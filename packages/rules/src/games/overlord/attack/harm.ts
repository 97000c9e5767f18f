import type { Id } from '@roundkeeper/protocol';
import { withActual } from '../../../encounter/index.ts';
import { shiftEffect } from '../effects.ts';
import { maxVitality } from '../fighter.ts';
import { isAttack, namesOf } from '../results.ts';
import type { Outcome } from '../schemas/events.ts';
import type { Attack } from '../schemas/result.ts';
import type { Fighter, State } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { damageShown, damageTo, targetsOf, vitalityTaken, workingsOf } from './blows.ts';

export type Harm = Omit<Outcome, 'rolls'> & { result: Attack };

/**
 * What it takes to bring the targets from an earlier working of an attack, if there was one, to
 * this one. A target whom it would fell loses nothing yet if `reprieved` says so.
 */
export function harmOf(
  state: State,
  attack: Attack,
  earlier: Attack | undefined,
  reprieved: (victim: Fighter, vitality: number) => boolean,
): Harm {
  const ids = targetsOf(attack);
  const result = earlier ? withoutHarm(attack) : attack;
  const names = namesOf(state, [attack.by, ...ids]);
  const harm: Harm = { result, names, workings: workingsOf(attack) };

  for (const id of ids) {
    const target = state.characters[id];
    if (!target) continue;

    const max = maxVitality(target.sheet, state.rules);
    const lostBefore = Math.max(0, target.lost - (earlier ? vitalityTaken(earlier, id) : 0));
    const vitality = max - lostBefore;
    let damage = damageTo(attack, id) ?? 0;
    if (damage >= vitality && !target.down && reprieved(target, vitality)) {
      (result.falling ??= []).push(id);
      damage = 0;
    }
    if (damage > vitality) (result.overkill ??= {})[id] = damage - vitality;

    const impact = (earlier ? damageShown(earlier, id) : 0) - damage;
    if (impact !== 0) wound(harm, target, impact, Math.min(max, lostBefore + damage), max);
  }

  if (harm.fallen && state.rules.death === 'hardcore') harm.fatal = true;
  if (!attack.effect) return harm;
  return { ...harm, ...shiftEffect(state, attack, earlier ? hitBy(earlier) : [], hitBy(attack)) };
}

function wound(harm: Harm, target: Fighter, impact: number, lost: number, max: number): void {
  const { id, down } = target;
  const falls = lost === max;
  (harm.impacts ??= {})[id] = impact;
  (harm.wounds ??= []).push(
    withActual(falls ? { id, lost, down: true } : { id, lost }, target, impact),
  );
  if (falls && !down) (harm.fallen ??= []).push(id);
  if (down && !falls) (harm.risen ??= []).push(id);
}

function withoutHarm({ falling, overkill, ...attack }: Attack): Attack {
  return attack;
}

function hitBy(attack: Attack): Id[] {
  return targetsOf(attack).filter((id) => damageTo(attack, id) !== undefined);
}

/** Once nobody is left to answer for them, those who were about to fall do. */
export function landHeldBlow(play: OverlordPlay): void {
  const { last, prompts } = play.state;
  if (!last || !isAttack(last) || !last.falling || prompts.length > 0) return;
  play.emit({ type: 'result.landed', ...harmOf(play.state, last, last, () => false), rolls: [] });
}
