import { isStanding, underWay } from '../../encounter/index.ts';
import { profileOf, statOf } from './fighter.ts';
import type { ActionKind } from './schemas/state.ts';
import type { AttackStat } from './sheet/stats.ts';
import type { Field, Known } from './types.ts';

export const ACTS_ON = { physical: 'evasion', other: 'special' } as const;

export function kindOfAttack(stat: AttackStat): ActionKind {
  return stat === 'physAtk' ? 'physical' : 'other';
}

/** What a character will declare when the next round begins. */
export function declarationOf(fighter: Known): ActionKind {
  const stats = profileOf(fighter)?.stats;
  return fighter.declared ?? (stats && stats.special > stats.evasion ? 'other' : 'physical');
}

export function declarationIn(round: number, fighter: Known): ActionKind {
  return fighter.wasDeclared?.round === round ? fighter.wasDeclared.kind : declarationOf(fighter);
}

/** A view does not give the place of a veiled foe. */
function placeOf({ initiative, rank }: Known): number | undefined {
  return initiative ?? rank?.[0];
}

/** The place of this kind of action, if it was not declared and its stat is the lower. */
export function lowerPlace(field: Field, fighter: Known, kind: ActionKind): number | undefined {
  const { fight } = field;
  if (!fight || !underWay(field) || fighter.hidden) return;
  if (kind === declarationIn(fight.round, fighter)) return;

  const place = statOf(fighter, ACTS_ON[kind]);
  return place < (placeOf(fighter) ?? Infinity) ? place : undefined;
}

function stillToAct({ fight, characters }: Field, fighter: Known): Known[] {
  const toCome = fight?.order.slice(fight.order.indexOf(fighter.id) + 1) ?? [];
  return toCome.flatMap((id) => characters[id] ?? []);
}

/** The lower place that this kind of action has to wait for, if anybody could act before it. */
export function laterPlace(field: Field, fighter: Known, kind: ActionKind): number | undefined {
  const place = lowerPlace(field, fighter, kind);
  if (place === undefined) return;

  // A veiled foe is no quicker than whoever is ahead of it in the order.
  let ceiling = Infinity;
  for (const other of stillToAct(field, fighter)) {
    ceiling = placeOf(other) ?? ceiling;
    if (isStanding(other) && ceiling >= place) return place;
  }
}

/** False where a view cannot tell: the wait hangs on a veiled foe's place, or on a tiebreak. */
export function isSurelyLater(field: Field, fighter: Known, kind: ActionKind): boolean {
  const place = lowerPlace(field, fighter, kind) ?? Infinity;
  return stillToAct(field, fighter).some(
    (other) => isStanding(other) && (placeOf(other) ?? -Infinity) > place,
  );
}
