import { refuse, type Refusal } from '@roundkeeper/protocol';
import type { Spending } from '../schemas/commands.ts';
import type { Result, Spend } from '../schemas/result.ts';
import type { Field, Known } from '../types.ts';
import { classesOn, isInScene, spendOf, unspentClasses } from './classes.ts';
import { isSameSpot, spotsIn } from './spots.ts';

/** Checks what a player asks to spend, and says what each class then adds to which number. */
export function spendsOf(
  field: Field,
  by: Known,
  result: Result,
  asked: Spending[],
): Spend[] | Refusal {
  const spots = spotsIn(result, field.rules);
  const left = new Map(unspentClasses(field, by).map((each) => [each.name, each]));
  const spends: Spend[] = [];

  for (const spending of asked) {
    const spent = left.get(spending.class);
    if (!spent) return whyNot(field, by, spending.class);
    if (spending.slot === 'damageRoll' && !field.rules.classesOnDamageDice) {
      return refuse('house_rule_off', 'At this table, classes do not change the damage dice.');
    }
    if (!spots.some((spot) => isSameSpot(spot, spending))) {
      return refuse(
        'class_not_applicable',
        'A class can change only a roll that has been seen, or a stat that it met.',
      );
    }
    left.delete(spent.name);
    spends.push(spendOf(by, spent, spending));
  }
  return spends;
}

function whyNot(field: Field, by: Known, name: string): Refusal {
  const has = by.sheet && classesOn(by.sheet).some((each) => each.name === name);
  if (!has) return refuse('no_such_class', `${by.name} has no class called ${name}.`);
  const span = isInScene(field) ? 'scene' : 'fight';
  return refuse('class_spent', `${by.name} has already spent ${name} in this ${span}.`);
}
