import {
  BUILDS,
  type AttackStat,
  type Creature,
  type CustomMove,
  type Effect,
} from '@roundkeeper/rules/games/overlord';

type Strike = Pick<Extract<CustomMove, { kind: 'attack' }>, 'stat' | 'reach' | 'avoid' | 'defence'>;

/** A custom move as its form holds it, with the fields of every kind. */
export interface Invention {
  name: string;
  kind: CustomMove['kind'];
  strike: Strike;
  effect: Effect;
  creature: Creature;
  cost?: number;
}

const USUAL_COST = 15;

export function blankInvention(stat: AttackStat): Invention {
  return {
    name: '',
    kind: 'attack',
    strike: { stat, reach: 'one' },
    effect: { name: '', rounds: 2 },
    creature: { name: '', level: 30, archetype: 'brute' },
  };
}

/** The move, still without its price. */
export function moveOf({ name, kind, strike, creature, effect: typed }: Invention): CustomMove {
  const effect = typed.name.trim() ? { ...typed } : undefined;
  if (kind === 'attack') return { kind, name, cost: 0, ...strike, effect };
  if (kind === 'action') return { kind, name, cost: 0, effect };
  const called = creature.name.trim() || BUILDS[creature.archetype].name;
  return { kind, name, cost: 0, creature: { ...creature, name: called } };
}

/** A price that suited one kind of move may not suit the kind that is picked after it. */
export function priceOf(
  invention: Invention,
  { min, max }: { min: number; max: number },
): { cost: number; misprice?: string } {
  const cost = invention.cost ?? Math.max(min, USUAL_COST);
  if (cost < min) return { cost, misprice: `It costs at least ${min} mana` };
  return cost > max ? { cost, misprice: `It costs at most ${max} mana` } : { cost };
}
