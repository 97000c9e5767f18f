import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import type { SeenFight } from '../../../encounter/seen.ts';
import { alliesOf, enemiesOf, opponentsOf, underWay } from '../../../encounter/sides.ts';
import type { Viewer } from '../../../game/character.ts';
import type { Rules } from '../house-rules.ts';
import type { Skill } from '../sheet/sheet.ts';
import type { Allowance } from '../state.ts';
import type { SeenFighter } from '../view.ts';
import type { Move, Mover } from './moves.ts';

type Member = Omit<SeenFighter, 'approver'>;

/** The state or a view: the rules that refuse a move also grey out its button. */
export interface Field<M extends Member = Member> {
  rules: Rules;
  fight: SeenFight | null;
  characters: Record<Id, M>;
}

export function hasUsed(field: Field, { turn }: Member, allowance: Allowance): boolean {
  return underWay(field) && turn?.round === field.fight?.round && !!turn?.used.includes(allowance);
}

/** Why a move cannot be made now, whoever it is aimed at. */
export function whyNotMove(field: Field, mover: Mover, move: Move): Refusal | undefined {
  if (move.usesLeft <= 0) {
    return move.source === 'item'
      ? refuse('item_used_up', `${mover.name} has no ${move.name} left.`)
      : refuse('ability_spent', `${move.name} is spent for this battle.`);
  }
  if (hasUsed(field, mover, move.action)) {
    const action = move.action === 'basic' ? 'Basic' : 'Special';
    return refuse('action_used', `${mover.name} has used this turn's ${action} action.`);
  }
  if (move.hostile && hasUsed(field, mover, 'attack')) {
    return refuse(
      'already_attacked',
      `${mover.name} has attacked, and the house rule is one attack a turn.`,
    );
  }
  if (move.reach === 'melee' && mover.far) {
    return refuse(
      'out_of_reach',
      `${move.name} is melee, and ${mover.name} is far: Advance first.`,
    );
  }
}

export function whyNotTarget(
  field: Field,
  mover: Mover,
  move: Move,
  target: Member,
): Refusal | undefined {
  const isAlly = target.side === mover.side;
  if (move.hostile && isAlly) {
    return refuse(
      'target_not_enemy',
      `${move.name} is for enemies, and ${target.name} is not one.`,
    );
  }
  if (!move.hostile && !isAlly) {
    return refuse('target_not_ally', `${move.name} is for allies, and ${target.name} is not one.`);
  }

  if (target.down && field.rules.mode === 'chat') {
    return refuse('character_down', `${target.name} is already beaten.`);
  }
  if (target.down && (move.hostile || move.amount === 0)) {
    return refuse('character_down', `${target.name} is defeated.`);
  }
  if (move.reach === 'melee' && target.far) {
    return refuse('out_of_reach', `${move.name} is melee, and ${target.name} is far.`);
  }
}

export function targetsOf<M extends Member>(field: Field<M>, mover: Mover, move: Move): M[] {
  const candidates = move.hostile ? enemiesOf(field, mover) : alliesOf(field, mover);
  return candidates.filter((target) => !whyNotTarget(field, mover, move, target));
}

export function whyNotStep(field: Field, mover: Mover): Refusal | undefined {
  if (field.rules.mode === 'chat') {
    return refuse('campaign_only', 'Nobody advances or retreats in a chat battle.');
  }
  if (hasUsed(field, mover, 'step')) {
    return refuse('already_moved', `${mover.name} has already moved this turn.`);
  }
}

export function whyNotSkill({ refused }: Mover, { name, ranks }: Skill): Refusal | undefined {
  if (ranks < 1) {
    return refuse('skill_unranked', `${name} needs at least 1 rank to help an attack.`);
  }
  if (refused?.includes(name)) {
    return refuse('skill_refused', `${name} has been refused for this fight.`);
  }
}

export function combatSkills(mover: Mover): Skill[] {
  return mover.sheet.skills.filter((skill) => !whyNotSkill(mover, skill));
}

/** In a chat battle, an opponent needs nobody's leave to refuse a player's skill. */
export function mayJudgeSkills(view: Field, user: Member | undefined, { seat }: Viewer): boolean {
  if (view.rules.mode !== 'chat' || !user || user.owner === null || seat === null) return false;
  return opponentsOf(view, user).includes(seat);
}
