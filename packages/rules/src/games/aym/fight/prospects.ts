import { attackOdds, type Odds } from '../pools/odds.ts';
import type { Skill } from '../sheet/sheet.ts';
import type { Stance } from '../state.ts';
import { knownSheet, type Incoming, type SeenFighter } from '../view.ts';
import { guardAgainst, guardFor, poolOf, type Threat } from './guards.ts';
import type { Mover } from './moves.ts';

export interface Prospect extends Odds {
  /** How the target is expected to meet it. Of a veiled one, the odds assume no guard at all. */
  stance?: Stance;
}

export function withSkill(mover: Mover, threat: Threat, skill?: Skill): Threat {
  if (!skill) return threat;
  const { name, stat, ranks } = skill;
  return { ...threat, skill: { name, ranks, dice: poolOf(mover, stat), secret: false } };
}

/** The odds of an attack on a target, from what the view shows of that target. */
export function prospectOf(threat: Threat, target: SeenFighter): Prospect {
  const sheet = knownSheet(target);
  if (!sheet) return attackOdds(threat.dice, { stance: 'defend', dice: 0, bonus: 0 }, threat.skill);

  const guard = guardAgainst({ sheet, conditions: target.conditions }, threat, target.habit);
  const { hit, meanDamage, exact } = attackOdds(threat.dice, guard, threat.skill);
  return { hit, meanDamage, exact, stance: guard.stance };
}

/** For whoever is being asked: the pool of one stance, and its odds unless the attacker is veiled. */
export function stanceProspect(
  { kind, threat }: Incoming,
  target: Mover,
  stance: Stance,
): { dice: number; bonus: number; odds?: Odds } {
  const guard = guardFor(target, { kind, dodge: threat?.dodge ?? 0 }, stance);
  return { ...guard, odds: threat && attackOdds(threat.dice, guard, threat.skill) };
}
