import { underWay } from '../../../encounter/index.ts';
import { memoize } from '../../../game/index.ts';
import { targetsOf, workingsOf } from '../attack/blows.ts';
import { gradeOf } from '../checks/check.ts';
import { tellResult } from '../narrate-result.ts';
import { isAttack } from '../results.ts';
import type { Spending } from '../schemas/commands.ts';
import type { Spent } from '../schemas/events.ts';
import type { Names, Result, Spend } from '../schemas/result.ts';
import type { NamedClass, Sheet } from '../sheet/sheet.ts';
import type { Field, Known } from '../types.ts';

/** A named class or an Others total, under a name that no other on its sheet has. */
export interface Spendable extends NamedClass {
  others?: true;
}

export const OTHERS = { racial: 'Racial Others', job: 'Job Others' };

export const classesOn = memoize((sheet: Sheet): Spendable[] => {
  const listed: Spendable[] = [
    ...sheet.racialClasses,
    ...sheet.jobClasses,
    { name: OTHERS.racial, level: sheet.racialOthers, others: true },
    { name: OTHERS.job, level: sheet.jobOthers, others: true },
  ];
  const taken = new Set<string>();
  return listed
    .filter(({ level }) => level > 0)
    .map((each) => {
      let { name } = each;
      for (let copy = 2; taken.has(name); copy++) name = `${each.name} (${copy})`;
      taken.add(name);
      return { ...each, name };
    });
});

/** The blow that won a fight still belongs to it, although the fight is over. */
export function isInScene(field: Field): boolean {
  return !underWay(field) && !(field.last && isAttack(field.last));
}

export function unspentClasses(field: Field, fighter: Known): Spendable[] {
  const spent = isInScene(field) ? fighter.spentInScene : fighter.spent;
  return fighter.sheet ? classesOn(fighter.sheet).filter(({ name }) => !spent?.includes(name)) : [];
}

/** Whoever an attack has just felled was standing when its dice were seen, and so can answer it. */
export function canAmend(
  field: Field,
  { id, down, hidden, benched }: Known,
  result: Result,
): boolean {
  if (hidden || (benched && !isInScene(field))) return false;
  return !down || (isAttack(result) && targetsOf(result).includes(id));
}

export function spendOf(by: Known, spent: Spendable, spending: Spending): Spend {
  const { slot, swing, of, direction, fits } = spending;
  const doubled = fits && !spent.others ? true : undefined;
  const worth = doubled ? 2 * spent.level : spent.level;
  const shift = direction === 'raise' ? worth : -worth;
  return { slot, swing, of, class: spending.class, by: by.id, shift, doubled };
}

export function withSpends<R extends Result>(result: R, spends: Spend[]): R {
  return { ...result, spends: [...(result.spends ?? []), ...spends] };
}

/** A doubled class shifts a number by twice its level. */
export function withLevel(spend: Spend): Spent {
  return spend.doubled ? { ...spend, level: Math.abs(spend.shift) / 2 } : spend;
}

/** The result that is still open, as the rules now work it out. */
export function describeResult(result: Result, names: Names): ReturnType<typeof tellResult> {
  const figures = isAttack(result)
    ? { workings: workingsOf(result) }
    : { grade: gradeOf(result.difficulty) };
  return tellResult({ result, names, ...figures });
}
