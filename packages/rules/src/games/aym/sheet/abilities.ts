import { counted, diceCount, figure, signed } from '../wording.ts';
import { statDice } from './points.ts';
import { FFU_TIER, RANKS } from './ranks.ts';
import type { Ability, Affliction, Item, Sheet } from './sheet.ts';
import { STAT_NAMES, type AttackKind } from './stats.ts';

/** The kind of attack for which a sheet has more dice. */
export function strongerKind(sheet: Sheet): AttackKind {
  return statDice(sheet, 'magAtk') > statDice(sheet, 'physAtk') ? 'magical' : 'physical';
}

export function dodgeBonus({ rank, dodge }: Ability): number {
  return (rank === FFU_TIER ? dodge : undefined) ?? RANKS[rank].dodge;
}

export function usesPerBattle({ rank, uses }: Ability): number {
  return rank === FFU_TIER ? 1 : (uses ?? Infinity);
}

/** Whether the sheet holds powers that no rule prices, which somebody else has to accept. */
export function hasExtras({ abilities, inventory }: Sheet): boolean {
  const isPlain = (ability: Ability) => extrasOf(ability).length === 0;
  return !abilities.every(isPlain) || inventory.some(({ kind }) => kind !== 'gear');
}

/** What an ability does beyond a plain attack of its rank, a phrase for each. */
export function extrasOf(ability: Ability): string[] {
  const { kind, bonusDice, healing, targets, condition, uses, rank } = ability;
  const extras: string[] = [];

  if (bonusDice > 0 && kind !== 'aid') extras.push(`+${diceCount(bonusDice)}`);
  if (healing > 0) extras.push(`heals ${kind === 'aid' ? '' : 'its user '}${figure(healing)}`);
  if (targets > 1) extras.push(`up to ${targets} targets`);
  if (condition) extras.push(describeAffliction(condition));
  if (uses !== undefined && rank !== FFU_TIER) extras.push(`${counted(uses, 'use')} a battle`);
  if (dodgeBonus(ability) !== RANKS[rank].dodge) {
    extras.push(`${signed(dodgeBonus(ability))} to a dodge`);
  }
  return extras;
}

function describeAffliction({ name, stat, dice, rounds }: Affliction): string {
  const effect = dice === 0 ? '' : `${signed(dice)} ${STAT_NAMES[stat]} `;
  const unit = Math.abs(dice) === 1 ? 'die' : 'dice';
  return `${name} (${effect && `${effect}${unit}, `}${counted(rounds, 'round')})`;
}

export function describeItem({ kind, amount }: Item): string {
  return kind === 'gear' ? 'equipment' : `${kind}s ${figure(amount)}`;
}
