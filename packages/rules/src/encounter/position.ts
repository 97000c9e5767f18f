import type { Id } from '@roundkeeper/protocol';
import { keepsNumbers } from './health.ts';
import type { EncounterView, Seen } from './seen.ts';
import { inTheOpen, underWay } from './sides.ts';
import type { Combatant, EncounterState } from './state.ts';

/** A fight at one moment, from which bots can play it on. */
export type Position = Pick<EncounterState, 'rules' | 'characters' | 'fight'>;

/**
 * The fight as everybody sees it, even in the GM's view: without hidden foes, or phases that are
 * still a secret. There is none if it turns on the numbers of a veiled or banded foe.
 */
export function positionIn(view: EncounterView, hasGm: boolean): Position | undefined {
  const present = Object.values(view.characters).filter(inTheOpen);
  if (!underWay(view) || present.some(keepsNumbers)) return undefined;

  const characters: Record<Id, Combatant> = {};
  for (const seen of present) {
    const combatant = asBot(seen, hasGm);
    if (!combatant) return undefined;
    characters[seen.id] = combatant;
  }
  return { rules: view.rules, characters, fight: view.fight };
}

function asBot(seen: Seen, hasGm: boolean): Combatant | undefined {
  const { sheet, health, maxHealth, initiative, ...rest } = seen;
  if (!sheet || health === undefined || maxHealth === undefined) return undefined;

  return {
    ...rest,
    sheet: hasGm ? { ...sheet, phases: undefined } : sheet,
    lost: maxHealth - health,
    rank: initiative === undefined ? undefined : [initiative],
    automatic: true,
  };
}
