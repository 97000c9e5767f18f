import { keepsNumbers, type Disclosure } from '../../encounter/index.ts';
import { memoize, type Sight } from '../../game/index.ts';
import { isAttack, seenResult } from './results.ts';
import type { Result } from './schemas/result.ts';
import type { Fighter, State } from './schemas/state.ts';
import { levelOf } from './sheet/derived.ts';
import type { Sheet } from './sheet/sheet.ts';
import type { Profile, Shown } from './types.ts';

const profileIn = memoize(({ epithet, gear, stats: { hp, mp, ...stats } }: Sheet): Profile => ({
  epithet,
  gear,
  stats,
}));

/** A veiled foe's level stays in sight, since the dice that the fight uses would give it away. */
export function show(fighter: Fighter, disclosure: Disclosure): Shown {
  const { sheet, sasuga, sasugaAwarded } = fighter;
  const level = levelOf(sheet);
  if (disclosure === 'veiled') return { level, sasuga, sasugaAwarded };
  if (disclosure === 'banded') return { level, sasuga, sasugaAwarded, profile: profileIn(sheet) };

  return {
    level,
    sasuga,
    sasugaAwarded,
    awarded: fighter.awarded,
    manaSpent: fighter.manaSpent,
    declared: fighter.declared,
    wasDeclared: fighter.wasDeclared,
    spent: fighter.spent,
    spentInScene: fighter.spentInScene,
    standingOrder: fighter.standingOrder,
  };
}

export function lastSeen({ last, characters }: State, sight: Sight): Result | undefined {
  const seen = last && seenResult(last, sight);
  if (!seen || sight === 'gm' || !isAttack(seen) || !seen.overkill) return seen;

  // With the damage, the overkill would give a foe's Vitality to the point.
  const open = Object.entries(seen.overkill).filter(([id]) => {
    const target = characters[id];
    return target && !keepsNumbers(target);
  });
  const { overkill, ...rest } = seen;
  return open.length > 0 ? { ...rest, overkill: Object.fromEntries(open) } : rest;
}
