import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { NOT_FOUND, roomFor, underWay } from '../../../encounter/index.ts';
import { makeAttack } from '../attack/attack.ts';
import { moveCost } from '../attack/strike.ts';
import { rollCheck, settleSummons } from '../checks/settle.ts';
import { cannotInflict, effectOn } from '../effects.ts';
import { rowOf } from '../fighter.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { Fighter } from '../schemas/state.ts';
import type { Creature, Effect } from '../sheet/sheet.ts';
import type { OverlordPlay } from '../types.ts';
import { act } from './act.ts';
import { POTENT } from './prices.ts';

interface Feat {
  name?: string;
  what?: string;
  cost: number;
  effect?: Effect;
  creature?: Creature;
}

export function trySpecial(
  play: OverlordPlay,
  by: Fighter,
  { what, mana = 0 }: CommandOf<'special.try'>,
): Refusal | undefined {
  if (mana !== 0 && (mana < POTENT.min || mana > POTENT.max)) {
    return refuse(
      'price_out_of_range',
      `A potent Special action costs ${POTENT.min} to ${POTENT.max} mana.`,
    );
  }
  return attempt(play, by, { what, cost: mana }, by.id);
}

export function useMove(
  play: OverlordPlay,
  by: Fighter,
  { move: name, targets = [] }: CommandOf<'move.use'>,
): Refusal | undefined {
  const move = by.sheet.moves.find((known) => known.name === name);
  if (!move) return refuse('no_such_move', `${by.name} has no move called ${name}.`);
  if (move.kind === 'attack') return makeAttack(play, by, move, targets);
  if (targets.length > 1) return refuse('too_many_targets', `${name} has one target.`);
  return attempt(play, by, { ...move, cost: moveCost(by, move) }, targets[0] ?? by.id);
}

function attempt(play: OverlordPlay, by: Fighter, feat: Feat, on: Id): Refusal | undefined {
  const { name, what, cost, effect, creature } = feat;

  return act(
    play,
    by,
    { kind: 'other', cost },
    {
      aim() {
        const target = play.state.characters[on];
        if (!target || target.hidden) return NOT_FOUND;
        return (
          (creature && cannotSummon(play)) ?? (effect && cannotInflict([target], effect)) ?? target
        );
      },
      perform(fighter, target) {
        const outcome = rollCheck(play, [{ fighter, stat: 'special' }], {
          move: name,
          what,
          row: rowOf(play.state, by),
          difficulty: 0,
          special: { by: by.id, on },
          effect: effect && effectOn(play.state, [target], effect),
          summon: creature,
        });
        const paid = cost > 0 ? { id: by.id, mana: cost } : undefined;
        play.emit({ type: 'result.rolled', ...outcome, paid });
        settleSummons(play);
      },
    },
  );
}

function cannotSummon(play: OverlordPlay): Refusal | undefined {
  return underWay(play.state)
    ? roomFor(play, 1)
    : refuse('no_fight', 'A creature can be summoned only into a fight.');
}
