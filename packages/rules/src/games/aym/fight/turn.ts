import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { inTheOpen, underWay } from '../../../encounter/sides.ts';
import { named, NOT_FOUND } from '../../../encounter/subjects.ts';
import type { CommandOf, MoveCommand } from '../commands.ts';
import { encounter } from '../encounter.ts';
import type { Allowance, Attack, Fighter } from '../state.ts';
import type { AymPlay, Outcome } from '../types.ts';
import { counted } from '../wording.ts';
import { applyEffect } from './effects.ts';
import { whyNotMove, whyNotSkill, whyNotStep, whyNotTarget } from './limits.ts';
import { abilityMove, basicMove, itemMove, type Move } from './moves.ts';
import { carryOn, letSkillStand } from './pace.ts';
import { withSkill } from './prospects.ts';
import { checksInSecret } from './roll-pool.ts';
import { startAttack } from './stances.ts';

export function makeMove(play: AymPlay, command: MoveCommand): Outcome {
  const mover = takeTurn(play, command.by);
  if (isRefusal(mover)) return mover;
  const move = namedMove(mover, command);
  if (isRefusal(move)) return move;
  const targets = aim(play, mover, move, command.targets);
  if (isRefusal(targets)) return targets;
  const attack = attackOf(mover, move, targets, 'skill' in command ? command.skill : undefined);
  if (attack && isRefusal(attack)) return attack;

  const countsAsTheAttack = move.hostile && play.state.rules.oneAttack;
  use(play, mover, countsAsTheAttack ? [move.action, 'attack'] : [move.action]);
  spend(play, mover, move);

  if (attack) startAttack(play, mover, attack);
  else applyEffect(play, mover, move, targets, intentOf(command));
  carryOn(play, encounter, mover.id);
}

export function step(play: AymPlay, { by, to }: CommandOf<'position.change'>): Outcome {
  const mover = takeTurn(play, by);
  if (isRefusal(mover)) return mover;
  const far = to === 'far';
  const why = whyNotStep(play.state, mover);
  if (why) return why;
  if (far === (mover.far ?? false)) return refuse('no_change', `${mover.name} is already ${to}.`);

  use(play, mover, ['step']);
  play.emit({ type: 'position.changed', by: named(mover), far });
  carryOn(play, encounter, by);
}

/** In a campaign, anybody may heal with an item between fights. */
export function isFreeUse({ state }: AymPlay, command: MoveCommand): boolean {
  return command.type === 'item.use' && state.rules.mode === 'campaign' && !underWay(state);
}

export function useItemFreely(play: AymPlay, command: MoveCommand): Outcome {
  const user = play.state.characters[command.by];
  if (!user) return NOT_FOUND;
  if (user.down) return refuse('character_down', `${user.name} is defeated.`);
  if (user.hidden) {
    return refuse('character_hidden', `${user.name} has to come out of hiding first.`);
  }
  const move = namedMove(user, command);
  if (isRefusal(move)) return move;
  if (move.hostile) return refuse('no_fight', `${move.name} is for fights.`);
  const targets = aim(play, user, move, command.targets);
  if (isRefusal(targets)) return targets;

  letSkillStand(play);
  spend(play, user, move);
  applyEffect(play, user, move, targets, intentOf(command));
}

function intentOf(command: MoveCommand): string | undefined {
  return command.type === 'item.use' ? command.intent : undefined;
}

function takeTurn(play: AymPlay, by: Id): Fighter | Refusal {
  return encounter.takeTurn(play, by) ?? play.state.characters[by] ?? NOT_FOUND;
}

function namedMove(mover: Fighter, command: MoveCommand): Move | Refusal {
  if (command.type === 'attack.basic') return basicMove(mover, command.kind);

  if (command.type === 'ability.use') {
    const ability = mover.sheet.abilities.find(({ name }) => name === command.ability);
    if (!ability) {
      return refuse('no_such_ability', `${mover.name} has no ability named ${command.ability}.`);
    }
    return abilityMove(mover, ability);
  }
  const item = mover.sheet.inventory.find(({ name }) => name === command.item);
  if (!item) return refuse('item_not_carried', `${mover.name} has no ${command.item}.`);
  if (item.kind === 'gear') {
    return refuse('item_not_usable', `${item.name} neither heals nor harms.`);
  }
  return itemMove(mover, item);
}

/** The move's targets, if it can be made on them all. */
export function aim(
  { state }: AymPlay,
  mover: Fighter,
  move: Move,
  ids: Id[],
): Fighter[] | Refusal {
  const why = whyNotMove(state, mover, move);
  if (why) return why;
  if (new Set(ids).size < ids.length) return refuse('repeated_target', 'Name each target once.');
  if (ids.length > move.mostTargets) {
    return refuse(
      'too_many_targets',
      `${move.name} takes at most ${counted(move.mostTargets, 'target')}.`,
    );
  }

  const targets: Fighter[] = [];
  for (const id of ids) {
    const target = state.characters[id];
    if (!target || !inTheOpen(target)) return NOT_FOUND;
    const whyNot = whyNotTarget(state, mover, move, target);
    if (whyNot) return whyNot;
    targets.push(target);
  }
  return targets;
}

function attackOf(
  mover: Fighter,
  move: Move,
  targets: Fighter[],
  skillName?: string,
): Attack | Refusal | undefined {
  if (!move.threat) {
    return skillName ? refuse('skill_needs_attack', 'A skill can only help an attack.') : undefined;
  }

  const skill = mover.sheet.skills.find(({ name }) => name === skillName);
  if (skillName && !skill) {
    return refuse('no_such_skill', `${mover.name} has no skill named ${skillName}.`);
  }
  const why = skill && whyNotSkill(mover, skill);
  if (why) return why;

  const attack: Attack = {
    by: mover.id,
    ...withSkill(mover, move.threat, skill),
    targets: targets.map(({ id }) => ({ id })),
  };
  if (skill && attack.skill) attack.skill.secret = checksInSecret(mover, skill.stat);
  if (move.source === 'ability') attack.ability = move.name;
  if (move.amount > 0) attack.healing = move.amount;
  if (move.condition) attack.condition = move.condition;
  return attack;
}

function use(play: AymPlay, { id, turn }: Fighter, allowances: Allowance[]): void {
  const round = play.state.fight?.round ?? 0;
  const before = turn?.round === round ? turn.used : [];
  letSkillStand(play);
  play.emit({ type: 'allowance.used', by: id, round, used: [...before, ...allowances] });
}

/** A limited ability is spent as it is used, hit or miss. */
function spend(play: AymPlay, { id: by }: Fighter, { source, name, usesLeft }: Move): void {
  if (source === 'item') {
    play.emit({
      type: 'item.spent',
      by,
      item: name,
      lasting: play.state.rules.mode === 'campaign',
    });
  } else if (usesLeft !== Infinity) {
    play.emit({ type: 'ability.spent', by, ability: name });
  }
}
