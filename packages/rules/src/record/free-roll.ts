import { isRefusal, roll, type SeedProof } from '@roundkeeper/protocol';
import * as z from 'zod';
import { diceIn, rollNotation, thrown } from '../dice/index.ts';

export const freeRoll = z.object({ formula: z.string(), total: z.number(), rolls: z.array(roll) });

export function nameOf({ secret, index }: Pick<SeedProof, 'secret' | 'index'>): string {
  return `${secret ? 'secret' : 'open'} seed ${index}`;
}

/** Works the formula out again on the faces shown. */
export function faultInTotal({
  formula,
  total,
  rolls,
}: z.infer<typeof freeRoll>): string | undefined {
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
