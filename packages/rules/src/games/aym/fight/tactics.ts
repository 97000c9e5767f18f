import { knowsNumbersOf, withoutNumbers } from '../../../encounter/knowledge.ts';
import { healthShare } from '../../../encounter/seen.ts';
import type { Action } from '../../../game/game.ts';
import { memoize } from '../../../game/memoize.ts';
import type { Command } from '../commands.ts';
import type { Skill } from '../sheet/sheet.ts';
import { POOLS } from '../sheet/stats.ts';
import { knownSheet, type SeenFighter, type View } from '../view.ts';
import { moveAction, openMoves, stepAction } from './actions.ts';
import { poolOf } from './guards.ts';
import { combatSkills, targetsOf, whyNotStep } from './limits.ts';
import { moverOf, type Move, type Mover } from './moves.ts';
import { prospectOf } from './prospects.ts';
import { beatenAt } from './wounds.ts';

/** What an enemy whose numbers are secret is taken to have. */
const GUESS = { health: 40, dice: 4 };
/** A condition on somebody who lacks it, as a share of that character's worth. */
const CONDITION_WORTH = 0.05;
/** A cure is saved for an ally with no more than this share of their health. */
const BADLY_HURT = 0.6;

interface Plan {
  move: Move;
  targets: SeenFighter[];
  worth: number;
}

/**
 * Takes the move that removes the most enemy firepower, or saves the most of its own side's. It
 * advances when that opens a better move, and retreats when it can fight as well from afar.
 */
export function tactics(view: View, seen: SeenFighter): Action<Command> | undefined {
  const mover = moverOf(seen);
  if (!mover) return undefined;

  const plan = bestPlan(view, mover);
  if (!whyNotStep(view, mover) && shouldStep(view, mover, plan)) return stepAction(mover);
  return plan && moveAction(plan.move, plan.targets, skillFor(mover, plan.move)?.name);
}

function shouldStep(view: View, mover: Mover, plan: Plan | undefined): boolean {
  if (mover.far) {
    const fromNear = bestPlan(view, { ...mover, far: undefined });
    return !plan || (fromNear?.worth ?? 0) > plan.worth;
  }
  if (plan) return false;

  const nextTurn = bestPlan(view, { ...mover, turn: undefined });
  return nextTurn?.move.reach === 'ranged';
}

function bestPlan(view: View, mover: Mover): Plan | undefined {
  let best: Plan | undefined;

  for (const move of openMoves(view, mover)) {
    const chosen = targetsOf(view, mover, move)
      .map((target) => ({ target, worth: worthOn(view, mover, move, target) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, move.mostTargets);
    const worth = chosen.reduce((sum, each) => sum + each.worth, 0);
    if (worth > (best?.worth ?? 0))
      best = { move, worth, targets: chosen.map(({ target }) => target) };
  }
  return best;
}

function worthOn(view: View, mover: Mover, move: Move, seen: SeenFighter): number {
  const target = knowsNumbersOf(mover, seen) ? seen : asPlayersSee(seen);
  const { health, maxHealth = GUESS.health } = target;
  const toBeat = (health ?? healthShare(target) * maxHealth) - beatenAt(maxHealth, view.rules);
  const isNew =
    move.condition && !target.conditions.some(({ name }) => name === move.condition?.name);

  let share = isNew ? CONDITION_WORTH : 0;
  if (move.hostile) {
    const damage = move.threat ? prospectOf(move.threat, target).meanDamage : move.amount;
    share += Math.min(1, damage / Math.max(1, toBeat));
  } else if (healthShare(target) <= BADLY_HURT) {
    share += move.amount / (Math.max(1, toBeat) + move.amount);
  }
  return share * firepowerOf(target);
}

const asPlayersSee = memoize((seen: SeenFighter): SeenFighter => ({
  ...withoutNumbers(seen),
  outline: seen.veiled ? undefined : knownSheet(seen),
}));

/** The strongest of those that can be taken to suit an attack: one of its own stat, or of Speed. */
function skillFor(mover: Mover, { threat }: Move): Skill | undefined {
  if (!threat) return undefined;
  return combatSkills(mover)
    .filter(({ stat }) => stat === POOLS[threat.kind].attack || stat === 'speed')
    .sort((a, b) => b.ranks - a.ranks)[0];
}

function firepowerOf(target: SeenFighter): number {
  const sheet = knownSheet(target);
  if (!sheet) return GUESS.dice;
  const body = { sheet, conditions: target.conditions };
  return 1 + Math.max(poolOf(body, 'physAtk'), poolOf(body, 'magAtk'));
}
