import { isRefusal } from '@roundkeeper/protocol';
import { diceIn, rollNotation, thrown } from '../dice/index.ts';
import { nameOf, type FreeRoll } from './evidence.ts';

/** Works the formula out again on the faces shown. */
export function faultInTotal({ formula, total, rolls }: FreeRoll): string | undefined {
  const unused = [...rolls];
  let fits = true;

  const again = rollNotation(
    formula,
    {
      roll(dice) {
        const roll = unused.shift();
        if (roll?.sides === dice.sides && diceIn(roll) === dice.count) return roll;
        fits = false;
        return thrown(dice, []);
      },
    },
    false,
  );

  const { n, seed, secret = false } = rolls[0] ?? {};
  const place = seed === undefined ? '' : ` (roll ${n} of ${nameOf({ secret, index: seed })})`;
  if (isRefusal(again) || !fits || unused.length > 0) {
    return `The free roll ${formula}${place} does not show the dice that it names.`;
  }
  if (again.total === total) return undefined;
  return `The free roll ${formula}${place} claims ${total}, but its dice come to ${again.total}.`;
}
