import { refuse, type Refusal } from '@roundkeeper/protocol';
import { underWay } from '../../encounter/index.ts';
import { rowFor, type RowName } from './checks/rows.ts';
import type { Rules } from './house-rules.ts';
import { fullMana, fullVitality, levelOf } from './sheet/derived.ts';
import type { Sheet } from './sheet/sheet.ts';
import type { ActiveStat } from './sheet/stats.ts';
import type { Body, Field, Known, Profile } from './types.ts';

export const GEAR_BONUS = 5;

/** Nothing, for a foe that is veiled from whoever is asking. */
export function profileOf({ sheet, profile }: Body): Profile | undefined {
  return sheet ?? profile;
}

/** A stat as it stands now: halved first, and then raised. */
export function statOf(fighter: Body, stat: ActiveStat): number {
  let base = profileOf(fighter)?.stats[stat] ?? 0;
  let bonus = 0;
  for (const { effect } of fighter.conditions) {
    if (effect?.halved) base = Math.floor(base / 2);
    bonus += effect?.[stat] ?? 0;
  }
  return base + bonus;
}

export function gearBonus(gear: Sheet['gear'], stat: ActiveStat): number {
  return gear.some((item) => item.stat === stat) ? GEAR_BONUS : 0;
}

/** A stat as it counts when it is rolled against, which is where gear helps. */
export function gearedStat(fighter: Known, stat: ActiveStat): number {
  return statOf(fighter, stat) + gearBonus(profileOf(fighter)?.gear ?? [], stat);
}

export function maxVitality({ stats, minion }: Sheet, rules: Rules): number {
  return fullVitality(stats, rules.shortVitality || minion === true);
}

export function vitalityOf({ sheet, lost, health }: Known, rules: Rules): number | undefined {
  return sheet && lost !== undefined ? Math.max(0, maxVitality(sheet, rules) - lost) : health;
}

export function manaOf({ sheet, manaSpent = 0 }: Known): number {
  return sheet ? Math.max(0, fullMana(sheet.stats) - manaSpent) : 0;
}

export function lacksMana(fighter: Known, cost: number): Refusal | undefined {
  const mana = manaOf(fighter);
  return cost > mana
    ? refuse('too_little_mana', `Needs ${cost} mana; ${fighter.name} has ${mana}.`)
    : undefined;
}

export function isDead({ down }: Known, rules: Rules): boolean {
  return down === true && rules.death === 'hardcore';
}

/** The row of the dice table that a character rolls on. Outside a fight it is always the d100. */
export function rowOf(field: Field, { sheet, level = 0 }: Known): RowName {
  if (!underWay(field)) return 'high';
  if (field.rules.ownRow) return rowFor(sheet ? levelOf(sheet) : level);
  return rowFor(field.fight?.scale ?? 0);
}
