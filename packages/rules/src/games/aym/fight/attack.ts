import { isStanding } from '../../../encounter/sides.ts';
import { named, rollsInSecret } from '../../../encounter/subjects.ts';
import type { Blow, EventOf, Pool } from '../events.ts';
import type { Rules } from '../house-rules.ts';
import { damageOf, guardTotal, skillDamage } from '../pools/pool.ts';
import type { Attack, Fighter, Stance } from '../state.ts';
import type { AymPlay } from '../types.ts';
import { afflict } from './effects.ts';
import { guardAgainst } from './guards.ts';
import { rollPool } from './roll-pool.ts';
import { woundBy } from './wounds.ts';

type Resolved = EventOf<'attack.resolved'>;
type Clash = Omit<Blow, 'target' | 'extra' | 'wound'> & { target: Fighter };

/** Rolls the attack once, each target's own guard, and then the skill if anything connected. */
export function resolveAttack(play: AymPlay, attacker: Fighter, attack: Attack): void {
  const { rules, characters } = play.state;
  const { ability, kind, dodge } = attack;

  const pool = rollPool(play, attacker, 'Attack', attack.dice);
  const clashes = attack.targets.flatMap(({ id, stance }) => {
    const target = characters[id];
    return target && isStanding(target) ? meet(play, attack, pool, target, stance) : [];
  });
  const hits = clashes.filter(({ damage }) => damage > 0);
  const skill = hits.length > 0 ? checkSkill(play, attacker, attack) : undefined;
  const extraOn = ({ damage, total }: Clash) =>
    skill && damage > 0 && skill.score + skill.ranks > total ? skillDamage(skill.ranks) : 0;

  const blows = clashes.map((clash): Blow => {
    const extra = extraOn(clash);
    const wound = woundBy(clash.target, clash.damage + extra, rules);
    return { ...clash, target: named(clash.target), extra, wound };
  });
  const victims = hits.flatMap((hit) => victimOf(hit, extraOn(hit), rules));

  const resolved: Resolved = {
    type: 'attack.resolved',
    by: named(attacker),
    ...(ability && { ability }),
    kind,
    attack: pool,
    dodge,
    blows,
  };
  if (skill) resolved.skill = skill;
  if (skill && victims.length > 0) {
    resolved.refusable = { by: attacker.id, skill: skill.name, victims };
  }
  if (attack.healing && hits.length > 0 && !attacker.down) {
    resolved.drain = { amount: attack.healing, wound: woundBy(attacker, -attack.healing, rules) };
  }
  play.emit(resolved);

  const struck = hits.map(({ target }) => target);
  afflict(play, struck, attack.condition);
}

function meet(play: AymPlay, attack: Attack, pool: Pool, target: Fighter, chosen?: Stance): Clash {
  const { stance, dice, bonus } = guardAgainst(target, attack, chosen ?? target.habit);
  const guard = rollPool(play, target, stance === 'dodge' ? 'Dodge' : 'Defence', dice);
  const total = guardTotal(guard.score, bonus);
  return { target, stance, guard, total, damage: damageOf(pool.score, total) };
}

/** What a skill's extra damage cost a target, which is less than all of it on a killing blow. */
function victimOf({ target, damage }: Clash, extra: number, rules: Rules) {
  if (extra === 0) return [];
  const lost = woundBy(target, damage + extra, rules).lost - woundBy(target, damage, rules).lost;
  return [{ id: target.id, extra, lost }];
}

function checkSkill(play: AymPlay, attacker: Fighter, { skill }: Attack): Resolved['skill'] {
  if (!skill) return undefined;
  const { name, ranks, dice, secret } = skill;
  return {
    ...rollPool(play, attacker, 'Skill', dice, secret || rollsInSecret(attacker)),
    name,
    ranks,
  };
}
