import { listed } from '../../encounter/wording.ts';
import { isAttack } from './results.ts';
import type { Recovery, Spent } from './schemas/events.ts';
import type { Names, Result, Slot, Spot } from './schemas/result.ts';
import type { Call } from './schemas/state.ts';
import type { Stat } from './sheet/stats.ts';

export const STAT_NAMES: Record<Stat, string> = {
  hp: 'HP',
  mp: 'MP',
  physAtk: 'Phys Atk',
  physDef: 'Phys Def',
  evasion: 'Evasion',
  magAtk: 'Mag Atk',
  magDef: 'Mag Def',
  resistance: 'Resistance',
  special: 'Special',
};

/** A term in a sum: a true minus sign, which a screen reader speaks, and never a plus. */
export function term(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** "Vex recovers 30 Mana and 12 Vitality" */
export function describeRecovery({ name, mana, vitality }: Recovery): string {
  const gains = [mana > 0 ? `${mana} Mana` : [], vitality > 0 ? `${vitality} Vitality` : []];
  return `${name} recovers ${listed(gains.flat())}`;
}

/** "on Evasion (Hard)" */
export function describeCall({ stat, grade }: Pick<Call, 'stat' | 'grade'>): string {
  return `on ${stat ? STAT_NAMES[stat] : 'any stat that fits'} (${grade})`;
}

/** "the attack roll", or "Vex's Evasion". */
export function spotName(result: Result, { slot, swing, of }: Spot, names: Names): string {
  const whose = `${names[of ?? ''] ?? 'Somebody'}'s`;
  if (!isAttack(result)) {
    const stat = result.attempts.find(({ id }) => id === of)?.stat ?? 'special';
    return `${whose} ${slot === 'roll' ? 'roll' : STAT_NAMES[stat]}`;
  }

  const named: Partial<Record<Slot, string>> = {
    attackRoll: 'the attack roll',
    attackStat: `${STAT_NAMES[result.stat]} for the attack roll`,
    avoidRoll: `${whose} roll to ${result.resisted ? 'resist' : 'dodge'}`,
    avoidStat: `${whose} ${result.resisted ? 'Resistance' : 'Evasion'}`,
    damageRoll: 'the damage roll',
    damageStat: `${STAT_NAMES[result.stat]} for the damage`,
    defence: `${whose} defence`,
  };
  const which = result.swings.length > 1 ? ` (${swing ? 'second' : 'first'} attack)` : '';
  return `${named[slot]}${which}`;
}

/** "Shielder 10, doubled" */
export function spendName({ class: name, shift, doubled, level = Math.abs(shift) }: Spent): string {
  return `${name} ${level}${doubled ? ', doubled' : ''}`;
}
