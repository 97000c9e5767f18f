import { refuse, type Refusal } from '@roundkeeper/protocol';
import { heldUp, keepsNumbers, underWay } from '../../encounter/index.ts';
import { declarationIn } from './declaration.ts';
import { encounter } from './encounter.ts';
import { manaOf, maxVitality } from './fighter.ts';
import type { Rules } from './house-rules.ts';
import { OVERLORD_LIMITS } from './limits.ts';
import { priceRange } from './moves/prices.ts';
import type { CommandOf } from './schemas/commands.ts';
import type { ActionKind, Fighter } from './schemas/state.ts';
import { fullMana } from './sheet/derived.ts';
import { describeMove } from './sheet/facts.ts';
import type { OverlordPlay } from './types.ts';

/** The table hears of a change to a sheet or a pool only if it can see them. */
function about(fighter: Fighter) {
  const { id, name, hidden } = fighter;
  return { id, name, secret: hidden || keepsNumbers(fighter) || undefined };
}

/** In a fight, the change counts from the next round. */
export function declare(play: OverlordPlay, fighter: Fighter, kind: ActionKind): undefined {
  const round = underWay(play.state) ? play.state.fight?.round : undefined;
  const was = round === undefined ? undefined : { round, kind: declarationIn(round, fighter) };
  play.emit({ type: 'action.declared', id: fighter.id, kind, was });
}

/** It holds for the character's summons too, whose questions would go to the same player. */
export function standOrder(
  play: OverlordPlay,
  { id }: Fighter,
  order: Fighter['standingOrder'],
): undefined {
  play.emit({ type: 'order.stood', id, order });
  for (const other of Object.values(play.state.characters)) {
    if (other.summoner === id) standOrder(play, other, order);
  }
}

export function price(
  play: OverlordPlay,
  fighter: Fighter,
  { move, cost }: CommandOf<'move.price'>,
): Refusal | undefined {
  const { moves } = fighter.sheet;
  const known = moves.find(({ name }) => name === move.name);
  if (known) {
    return refuse(
      'already_priced',
      `${move.name} is already priced, at ${known.cost} mana.`,
      'stale',
    );
  }
  if (moves.length >= OVERLORD_LIMITS.sheetRows) {
    return refuse(
      'too_many_moves',
      `A sheet holds at most ${OVERLORD_LIMITS.sheetRows} moves.`,
      'limit',
    );
  }

  const { min, max } = priceRange(fighter, move);
  if (cost < min) return refuse('price_out_of_range', `${move.name} costs at least ${min} mana.`);
  if (cost > max) return refuse('price_out_of_range', `${move.name} costs at most ${max} mana.`);
  play.emit({
    type: 'move.priced',
    ...about(fighter),
    move: { ...move, cost },
    description: describeMove(move),
  });
}

export function setMana(play: OverlordPlay, fighter: Fighter, mana: number): Refusal | undefined {
  const full = fullMana(fighter.sheet.stats);
  if (mana > full) return refuse('above_maximum', `${fighter.name} has at most ${full} mana.`);
  const pool = { from: manaOf(fighter), to: mana };
  play.emit({ type: 'mana.changed', ...about(fighter), spent: full - mana, pool });
}

export function raiseDead(play: OverlordPlay, fighter: Fighter): Refusal | undefined {
  const { id, name, down, hidden } = fighter;
  if (!down) return refuse('not_fallen', `${name} has not fallen.`, 'stale');
  const refusal = heldUp(play.state);
  if (refusal) return refusal;

  play.emit({
    type: 'dead.raised',
    id,
    name,
    secret: hidden || undefined,
    wounds: [{ id, lost: 0 }],
  });
  if (!hidden) encounter.settle(play);
}

/** Under Hardcore, 0 Vitality is death, and so the knocked out of the party are woken for it. */
export function followRules(play: OverlordPlay, before: Rules): void {
  encounter.followRules(play, before);
  const { characters, rules } = play.state;
  if (before.death === 'hardcore' || rules.death !== 'hardcore') return;

  for (const { id, name, sheet, down, foe, owner, summoned, hidden } of Object.values(characters)) {
    if (!down || summoned || (foe && owner === null)) continue;
    const wounds = [{ id, lost: maxVitality(sheet, rules) - 1 }];
    play.emit({ type: 'fallen.woken', id, name, secret: hidden || undefined, wounds });
  }
}
