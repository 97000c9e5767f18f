import type { Id } from '@roundkeeper/protocol';
import type { MoveCommand } from '../commands.ts';
import { dodgeBonus, usesPerBattle } from '../sheet/abilities.ts';
import type { Ability, Affliction, Item, Reach, Sheet } from '../sheet/sheet.ts';
import { ATTACK_KINDS, POOLS, type AttackKind } from '../sheet/stats.ts';
import type { Fighter } from '../state.ts';
import type { SeenFighter } from '../view.ts';
import { poolOf, type Threat } from './guards.ts';

/** A combatant whose whole sheet is known, from the state or from a view. */
export type Mover = Omit<SeenFighter, 'approver'> & { sheet: Sheet };

export function moverOf(seen: SeenFighter | undefined): Mover | undefined {
  return seen?.sheet && { ...seen, sheet: seen.sheet };
}

/** A Basic attack, an ability or an item, in the one shape that the rules of a turn read. */
export interface Move {
  name: string;
  source: 'attack' | 'ability' | 'item';
  action: 'basic' | 'special';
  /** It is aimed at enemies, and counts as an attack. Otherwise it is for allies. */
  hostile: boolean;
  reach: Reach;
  mostTargets: number;
  usesLeft: number;
  /** Set if pools are rolled. */
  threat?: Threat;
  /** What it heals or harms without a roll, or heals its user by on a hit. */
  amount: number;
  condition?: Affliction;
  command(targets: Id[], skill?: string): MoveCommand;
}

const BASIC_NAMES: Record<AttackKind, string> = {
  physical: 'Physical attack',
  magical: 'Magical attack',
};

export function basicMove(mover: Mover, kind: AttackKind): Move {
  return {
    name: BASIC_NAMES[kind],
    source: 'attack',
    action: 'basic',
    hostile: true,
    reach: mover.sheet.reach[kind],
    mostTargets: 1,
    usesLeft: Infinity,
    threat: { kind, dice: poolOf(mover, POOLS[kind].attack), dodge: 0 },
    amount: 0,
    command: (targets, skill) => ({
      type: 'attack.basic',
      by: mover.id,
      kind,
      targets,
      ...(skill && { skill }),
    }),
  };
}

export function abilityMove(mover: Mover, ability: Ability): Move {
  const { name, kind } = ability;
  const threatOf = (kind: AttackKind) => ({
    kind,
    dice: poolOf(mover, POOLS[kind].attack) + ability.bonusDice,
    dodge: dodgeBonus(ability),
  });

  return {
    name,
    source: 'ability',
    action: 'special',
    hostile: kind !== 'aid',
    reach: kind === 'aid' ? 'ranged' : ability.reach,
    mostTargets: ability.targets,
    usesLeft: usesPerBattle(ability) - timesSpent(mover, 'abilities', name),
    threat: kind === 'aid' ? undefined : threatOf(kind),
    amount: ability.healing,
    condition: ability.condition,
    command: (targets, skill) => ({
      type: 'ability.use',
      by: mover.id,
      ability: name,
      targets,
      ...(skill && { skill }),
    }),
  };
}

export function itemMove(mover: Mover, { name, kind, amount, count }: Item): Move {
  return {
    name,
    source: 'item',
    action: 'basic',
    hostile: kind === 'harm',
    reach: 'ranged',
    mostTargets: 1,
    usesLeft: count - timesSpent(mover, 'items', name),
    amount,
    command: (targets) => ({ type: 'item.use', by: mover.id, item: name, targets }),
  };
}

/** All that is worth offering. An attack with no dice is lawful, but can never connect. */
export function movesOf(mover: Mover): Move[] {
  const { abilities, inventory } = mover.sheet;
  return [
    ...ATTACK_KINDS.map((kind) => basicMove(mover, kind)).filter(({ threat }) => threat?.dice),
    ...abilities.map((ability) => abilityMove(mover, ability)),
    ...inventory.flatMap((item) => (item.kind === 'gear' ? [] : itemMove(mover, item))),
  ];
}

function timesSpent({ spent }: Mover, list: keyof Fighter['spent'], name: string): number {
  return spent?.[list].filter((used) => used === name).length ?? 0;
}
