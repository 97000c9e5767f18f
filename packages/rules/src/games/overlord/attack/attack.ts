import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { enemiesOf, inTheOpen, NOT_FOUND, underWay } from '../../../encounter/index.ts';
import { Roller, veiledAmong } from '../checks/roller.ts';
import { ROWS } from '../checks/rows.ts';
import { answerFor } from '../classes/amend.ts';
import { spendAutomatically } from '../classes/automatic.ts';
import { couldBeSaved } from '../classes/rescue.ts';
import { kindOfAttack } from '../declaration.ts';
import { cannotInflict, effectOn } from '../effects.ts';
import { gearedStat, rowOf } from '../fighter.ts';
import { act } from '../moves/act.ts';
import { isAttack } from '../results.ts';
import type { Attack, Target } from '../schemas/result.ts';
import type { Fighter, State } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { resolveSwing } from './blows.ts';
import { harmOf } from './harm.ts';
import { guardOf, isFirm, minimumDamage, REACH, strikeCost, type Strike } from './strike.ts';

export function makeAttack(
  play: OverlordPlay,
  by: Fighter,
  strike: Strike,
  named: Id[] = [],
): Refusal | undefined {
  const { reach = 'one', effect } = strike;
  if (!underWay(play.state)) return refuse('no_fight', 'No fight is under way.');
  if (effect && reach !== 'one' && strike.name === undefined) {
    return refuse('too_many_boosts', 'One boost a turn: choose the effect, or more targets.');
  }

  const cost = strikeCost(by, strike);
  return act(
    play,
    by,
    { kind: kindOfAttack(strike.stat), cost },
    {
      aim() {
        const targets = aim(play.state, by, strike, named);
        if (isRefusal(targets)) return targets;
        return (effect && cannotInflict(targets, effect)) ?? targets;
      },
      perform: (attacker, targets) => resolve(play, attacker, strike, targets, cost),
    },
  );
}

function aim(
  state: State,
  by: Fighter,
  { reach = 'one' }: Strike,
  named: Id[],
): Fighter[] | Refusal {
  if (reach === 'all') return enemiesOf(state, by);

  const most = REACH[reach].targets;
  const ids = [...new Set(named)];
  if (ids.length === 0) return refuse('target_missing', 'The attack needs a target.', 'invalid');
  if (ids.length > most) {
    return refuse(
      'too_many_targets',
      most === 1 ? 'More than one target takes a boost.' : `It reaches ${most} at most.`,
    );
  }

  const targets: Fighter[] = [];
  for (const id of ids) {
    const target = state.characters[id];
    if (!target || !inTheOpen(target)) return NOT_FOUND;
    if (target.side === by.side) {
      return refuse('target_not_enemy', `${target.name} is on ${by.name}'s side.`);
    }
    if (target.down) return refuse('character_down', `${target.name} is already down.`);
    targets.push(target);
  }
  return targets;
}

function resolve(
  play: OverlordPlay,
  by: Fighter,
  strike: Strike,
  targets: Fighter[],
  cost: number,
): void {
  const { state } = play;
  const attack = prepare(play, by, strike, targets);
  const roller = new Roller(play, attack.veiled);

  const guards = targets.map((target): Target => {
    const { avoidance, defence } = guardOf(target, strike);
    const guard: Target = { id: target.id, avoidance, defence, outcome: 'miss' };
    const row = rowOf(state, target);
    return row === attack.row ? guard : { ...guard, row };
  });
  const swings = strike.reach === 'twice' ? [guards.slice(0, 1), guards.slice(-1)] : [guards];
  attack.swings = swings.map((targets, index) => {
    const roll = roller.check('Attack', by.id, ROWS[attack.row]);
    return resolveSwing(attack, { roll, targets }, index, minimumDamage(state.rules), roller);
  });

  const harm = harmOf(state, attack, undefined, couldBeSaved(play, attack));
  if (cost > 0) harm.paid = { id: by.id, mana: cost };
  play.emit({ type: 'result.rolled', ...harm, rolls: roller.rolls });
  spendAutomatically(play, harm.result);

  const { last } = play.state;
  if (last && isAttack(last) && last.falling) answerFor(play, last.falling);
}

function prepare(play: OverlordPlay, by: Fighter, strike: Strike, targets: Fighter[]): Attack {
  const { state } = play;
  const attack: Attack = {
    id: play.newId(),
    by: by.id,
    stat: strike.stat,
    attack: gearedStat(by, strike.stat),
    row: rowOf(state, by),
    swings: [],
  };
  const veiled = veiledAmong([by, ...targets]);

  if (veiled) attack.veiled = veiled;
  if (strike.name) attack.move = strike.name;
  if (strike.avoid === 'resistance') attack.resisted = true;
  if (isFirm(strike, state.rules)) attack.firm = true;
  if (strike.effect) attack.effect = effectOn(state, targets, strike.effect);
  return attack;
}
