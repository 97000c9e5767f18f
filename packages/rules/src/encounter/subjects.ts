import type { Id, Refusal } from '@roundkeeper/protocol';
import type { Actor } from '../game/play.ts';
import { NO_SUCH_CHARACTER } from '../game/character.ts';
import type { FightPlay } from './hooks.ts';
import type { Combatant } from './state.ts';

/** A hidden combatant is refused in the same words as one that does not exist. */
export const NOT_FOUND = NO_SUCH_CHARACTER;

export function find<C extends Combatant>(
  { state, actor }: { state: { characters: Record<Id, C> }; actor: Actor },
  id: Id,
): C | undefined {
  const combatant = state.characters[id];
  return combatant?.hidden && !actor.gm ? undefined : combatant;
}

export function findAll(play: FightPlay, ids: Id[]): Combatant[] | Refusal {
  const found = [...new Set(ids)].map((id) => find(play, id));
  return found.every((combatant) => combatant !== undefined) ? found : NOT_FOUND;
}

export interface About {
  who: { id: Id; name: string }[];
  secret?: true;
}

export function about(combatants: Combatant[], secret = false): About {
  const who = combatants.map(named);
  return secret ? { who, secret } : { who };
}

/** Splits a group so that the hidden get an event of their own, which only the GM is told of. */
export function byVisibility<C extends Combatant>(combatants: C[]): [C[], boolean][] {
  const groups: [C[], boolean][] = [
    [combatants.filter(({ hidden }) => !hidden), false],
    [combatants.filter(({ hidden }) => hidden), true],
  ];
  return groups.filter(([group]) => group.length > 0);
}

/** Whether a combatant's rolls come from the GM's seed and stay out of the public feed. */
export function rollsInSecret({ hidden, veiled }: Pick<Combatant, 'hidden' | 'veiled'>): boolean {
  return hidden === true || veiled === true;
}

/** Events keep the name that a character had at the time. */
export function named({ id, name }: Combatant): { id: Id; name: string } {
  return { id, name };
}
