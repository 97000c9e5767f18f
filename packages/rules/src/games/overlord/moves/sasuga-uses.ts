import type { Condition } from '../../../encounter/index.ts';
import type { ActiveStat } from '../sheet/stats.ts';
import type { Field, Known, Move } from '../types.ts';

export const SASUGA = { rounds: 3, bonus: 20 };

export function isHalved({ conditions }: Known): boolean {
  return conditions.some(({ effect }) => effect?.halved);
}

export function isRaised({ conditions }: Known, stat: ActiveStat): boolean {
  return conditions.some(({ effect }) => effect?.raised && effect[stat]);
}

/** Whether a condition came of a Sasuga point from the other side. */
export function opposes(by: Known, bearer: Known, { effect }: Condition): boolean {
  return Boolean(bearer.side === by.side ? effect?.halved : effect?.raised);
}

/** Everything that a character's Sasuga point could cancel. */
export function cancellations({ characters, coup }: Field, by: Known): Move[] {
  const moves = Object.values(characters).flatMap((bearer) =>
    bearer.conditions
      .filter((condition) => !bearer.hidden && opposes(by, bearer, condition))
      .map(({ name }): Move => ({
        label: `Cancel ${bearer.name}'s “${name}”`,
        command: { type: 'sasuga.cancel', by: by.id, target: bearer.id, condition: name },
      })),
  );
  if (!coup || characters[coup.by]?.side === by.side) return moves;

  const label = `Cancel ${coup.name}'s coup`;
  return [...moves, { label, command: { type: 'sasuga.foil', by: by.id, coup: coup.id } }];
}
