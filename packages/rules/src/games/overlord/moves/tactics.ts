import { enemiesOf, healthShare } from '../../../encounter/index.ts';
import { knowsNumbersOf, withoutNumbers } from '../../../encounter/knowledge.ts';
import { memoize } from '../../../game/index.ts';
import { moveCost, strikeCost, strikeOdds, type Strike } from '../attack/strike.ts';
import { chanceOn } from '../checks/check-odds.ts';
import { profileOf } from '../fighter.ts';
import type { Command } from '../schemas/commands.ts';
import type { Move, SeenFighter, View } from '../types.ts';
import { MANA_PER_VITALITY } from './prices.ts';

/** Moves are weighed in foes felled. These are what the others are reckoned to be worth. */
const WORTH = { summons: 0.6, waking: 0.12, sasuga: 10, mana: 0.0015 };

/** Stands in for the maximum of a foe whose Vitality the view gives only as a band. */
export const USUAL_VITALITY = 80;

/** Presses whoever is nearest to falling, and spends mana where it buys the most. */
export function tactics(view: View, by: SeenFighter, moves: Move[]): Move | undefined {
  let best: Move | undefined;
  let bestWorth = -Infinity;
  for (const move of moves) {
    const worth = worthOf(view, by, move.command);
    if (worth > bestWorth) [best, bestWorth] = [move, worth];
  }
  return best;
}

function worthOf(view: View, by: SeenFighter, command: Command): number {
  switch (command.type) {
    case 'attack.make':
      return worthOfStrike(view, by, command, command.targets);
    case 'move.use': {
      const move = by.sheet?.moves.find(({ name }) => name === command.move);
      if (move?.kind === 'attack') return worthOfStrike(view, by, move, command.targets);
      if (move?.kind !== 'summon') return -Infinity;
      const chance = chanceOn(view, by, 'special');
      return chance * WORTH.summons - moveCost(by, move) * WORTH.mana;
    }
    case 'vitality.heal':
      if (!view.characters[command.target]?.down) return -Infinity;
      return WORTH.waking - command.points * MANA_PER_VITALITY * WORTH.mana;
    case 'sasuga.halve':
    case 'sasuga.cancel':
      return WORTH.sasuga;
    default:
      return -Infinity;
  }
}

function worthOfStrike(view: View, by: SeenFighter, strike: Strike, ids: string[] = []): number {
  const targets =
    strike.reach === 'all' ? enemiesOf(view, by) : ids.map((id) => view.characters[id]);
  const swings = strike.reach === 'twice' ? 2 : 1;

  let worth = -strikeCost(by, strike) * WORTH.mana;
  for (const seen of targets) {
    if (!seen) continue;
    const target = knowsNumbersOf(by, seen) ? seen : asPlayersSee(seen);
    const { hit, meanDamage } = strikeOdds(view, by, target, strike) ?? { hit: 0.5, meanDamage: 5 };
    const vitality = target.health ?? healthShare(target) * USUAL_VITALITY;
    worth += Math.min(1 - (1 - hit) ** swings, (swings * meanDamage) / Math.max(1, vitality));
  }
  return worth;
}

const asPlayersSee = memoize((seen: SeenFighter): SeenFighter => ({
  ...withoutNumbers(seen),
  profile: seen.veiled ? undefined : profileOf(seen),
}));
