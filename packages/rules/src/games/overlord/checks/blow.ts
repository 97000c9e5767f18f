import { meanOf } from '../../../dice/index.ts';
import { chancesOf, chanceUnder, degrees, succeeds, tidy } from './check.ts';
import type { Row } from './rows.ts';

const AVOIDANCE_LOST_PER_DEGREE = 10;

/** The numbers that decide one attack roll against one target. */
export interface Blow {
  row: Row;
  /** The row that the target avoids on. */
  avoidRow: Row;
  /** The attack stat, as it counts in the check and in the damage. Classes can part the two. */
  attack: number;
  power: number;
  /** Evasion or Resistance. */
  avoidance: number;
  /** Degrees of success do not lower the avoidance. */
  firm: boolean;
  defence: number;
  minimumDamage: number;
  /** What classes add to the damage dice, whether those have been rolled yet or not. */
  onDice?: number;
}

/** The dice of a blow that have been rolled so far. */
export interface Rolled {
  attack: number;
  avoid?: number;
  damage?: number;
}

/** A hit is its damage. */
export type Outcome = 'miss' | 'avoided' | number;

export function avoidanceAgainst(blow: Blow, attackRoll: number): number {
  if (blow.firm) return blow.avoidance;
  return blow.avoidance - AVOIDANCE_LOST_PER_DEGREE * degrees(attackRoll, blow.attack, blow.row);
}

export function damageTerms({ power, defence, row }: Blow): { bonus: number; soak: number } {
  return { bonus: Math.floor(power / row.divisor), soak: Math.ceil(defence / row.divisor) };
}

export function damage(blow: Blow, damageRoll: number): number {
  const { bonus, soak } = damageTerms(blow);
  return Math.max(blow.minimumDamage, damageRoll + (blow.onDice ?? 0) + bonus - soak);
}

/** Decides a blow, and draws a roll that is still missing only if the result turns on it. */
export function outcomeOf(
  blow: Blow,
  rolled: Rolled,
  draw: { avoid(): number; damage(): number },
): Outcome {
  if (!succeeds(rolled.attack, blow.attack)) return 'miss';

  const avoidance = avoidanceAgainst(blow, rolled.attack);
  const couldAvoid = succeeds(chancesOf(blow.avoidRow.check).least, avoidance);
  const avoidRoll = rolled.avoid ?? (couldAvoid ? draw.avoid() : Infinity);
  if (succeeds(avoidRoll, avoidance)) return 'avoided';

  return damage(blow, rolled.damage ?? draw.damage());
}

export interface Odds {
  /** The chance that the attack succeeds and is not avoided. */
  hit: number;
  /** With misses counted as 0. */
  meanDamage: number;
}

/** The exact odds of a blow, over whichever of its dice have not been rolled. */
export function oddsOf(blow: Blow, rolled: Partial<Rolled> = {}): Odds {
  const hit =
    rolled.attack === undefined
      ? chanceToHit(blow, rolled.avoid)
      : chanceToLand(blow, rolled.attack, rolled.avoid);
  if (hit === 0) return { hit, meanDamage: 0 };

  const damageOnHit =
    rolled.damage === undefined
      ? meanOf(chancesOf(blow.row.damage), (roll) => damage(blow, roll))
      : damage(blow, rolled.damage);
  return { hit: tidy(hit), meanDamage: tidy(hit * damageOnHit) };
}

/** Attack rolls of one degree fare alike, and are counted together. */
function chanceToHit(blow: Blow, avoidRoll: number | undefined): number {
  const { attack, row } = blow;
  const { least, chances } = chancesOf(row.check);
  const end = Math.min(attack, least + chances.length);

  let hit = 0;
  for (let from = least; from < end;) {
    const to = Math.min(end, attack - degrees(from, attack, row) * row.margin + 1);
    const chance = chanceUnder(to, row.check) - chanceUnder(from, row.check);
    hit += chance * chanceToLand(blow, from, avoidRoll);
    from = to;
  }
  return hit;
}

function chanceToLand(blow: Blow, attackRoll: number, avoidRoll: number | undefined): number {
  if (!succeeds(attackRoll, blow.attack)) return 0;

  const avoidance = avoidanceAgainst(blow, attackRoll);
  if (avoidRoll !== undefined) return succeeds(avoidRoll, avoidance) ? 0 : 1;
  return 1 - chanceUnder(avoidance, blow.avoidRow.check);
}

/** A plain attack under the default rules, between two characters of one level. */
export function plainBlow(row: Row, attack: number, evasion: number, defence: number): Blow {
  return {
    row,
    avoidRow: row,
    attack,
    power: attack,
    avoidance: evasion,
    firm: false,
    defence,
    minimumDamage: 0,
  };
}
