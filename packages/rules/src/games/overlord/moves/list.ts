import { LIMITS } from '@roundkeeper/protocol';
import { alliesOf, enemiesOf, listed } from '../../../encounter/index.ts';
import { moveCost, REACH, strikeCost } from '../attack/strike.ts';
import { gearedStat, manaOf } from '../fighter.ts';
import type { CustomMove } from '../sheet/sheet.ts';
import type { AttackStat, Reach } from '../sheet/stats.ts';
import type { Field, Known, Move } from '../types.ts';
import { STAT_NAMES } from '../wording.ts';
import { MANA_PER_STAT_POINT, mostHealing } from './prices.ts';
import { cancellations, isHalved, isRaised } from './sasuga-uses.ts';

export const ATTACK_NAMES: Record<AttackStat, string> = {
  physAtk: 'Strike',
  magAtk: 'Spell',
  special: 'Special attack',
};

const LISTED_BOOST = 5;

/** The two free attacks, the better one first. */
export function plainAttacks(by: Known): [AttackStat, AttackStat] {
  const prefersMagic = gearedStat(by, 'magAtk') > gearedStat(by, 'physAtk');
  return prefersMagic ? ['magAtk', 'physAtk'] : ['physAtk', 'magAtk'];
}

/** A sheet can hold two moves of one name, of which a command can reach only the first. */
export function customMoves({ sheet }: Known): CustomMove[] {
  const moves = sheet?.moves ?? [];
  return moves.filter(({ name }, place) => moves.findIndex((move) => move.name === name) === place);
}

/**
 * The moves of a turn, starting with the best plain attack. Where a move takes a number or a set of
 * targets, the list has the obvious ones, and the command takes any.
 */
export function movesOf(field: Field, by: Known): Move[] {
  const enemies = enemiesOf(field, by);
  const [best, other] = plainAttacks(by);
  const attacks: [AttackStat, Reach][] = [
    [other, 'one'],
    ['special', 'one'],
    [best, 'three'],
    [best, 'all'],
    [best, 'twice'],
  ];
  return [
    ...attackMoves(by, enemies, best, 'one').map((move) => ({ ...move, alias: 'attack' })),
    ...attacks.flatMap(([stat, reach]) => attackMoves(by, enemies, stat, reach)),
    ...customMoves(by).flatMap((move) => usesOf(field, by, enemies, move)),
    ...supportMoves(field, by, best),
    ...(field.rules.sasuga && by.sasuga && !by.hidden ? sasugaMoves(field, by, enemies, best) : []),
  ];
}

function aims(enemies: Known[], reach: Reach): Known[][] {
  if (reach === 'one' || reach === 'twice') return enemies.map((enemy) => [enemy]);
  if (enemies.length === 0) return [];
  return [reach === 'all' ? enemies : enemies.slice(0, REACH.three.targets)];
}

function aimed(name: string, cost: number, targets: Known[], reach: Reach) {
  const whom = reach === 'all' ? 'every enemy' : listed(targets.map((target) => target.name));
  const label = `${name}: ${whom}${reach === 'twice' ? ', twice' : ''}${priced(cost)}`;
  return { label, targets: reach === 'all' ? [] : targets.map(({ id }) => id) };
}

function priced(cost: number): string {
  return cost > 0 ? ` (${cost} mana)` : '';
}

function attackMoves(by: Known, enemies: Known[], stat: AttackStat, reach: Reach): Move[] {
  const cost = strikeCost(by, { stat, reach });
  const spreads = reach === 'three' || reach === 'all';
  if (cost > manaOf(by) || (spreads && enemies.length < 2)) return [];

  return aims(enemies, reach).map((group) => {
    const { label, targets } = aimed(ATTACK_NAMES[stat], cost, group, reach);
    const command = { type: 'attack.make', by: by.id, stat, targets } as const;
    return { label, command: reach === 'one' ? command : { ...command, reach } };
  });
}

function usesOf(field: Field, by: Known, enemies: Known[], move: CustomMove): Move[] {
  const cost = moveCost(by, move);
  const isFull =
    move.kind === 'summon' && Object.keys(field.characters).length >= LIMITS.characters;
  if (cost > manaOf(by) || isFull) return [];

  const command = { type: 'move.use', by: by.id, move: move.name } as const;
  if (move.kind !== 'attack') return [{ label: move.name + priced(cost), command }];
  return aims(enemies, move.reach).map((group) => {
    const { label, targets } = aimed(move.name, cost, group, move.reach);
    return { label, command: { ...command, targets } };
  });
}

function supportMoves(field: Field, by: Known, stat: AttackStat): Move[] {
  const moves = alliesOf(field, by).flatMap((ally): Move[] => {
    const most = mostHealing(field, by, ally);
    // One point is enough to wake somebody.
    const amounts = ally.down && most > 1 ? [1, most] : [most];
    return amounts
      .filter((points) => points > 0)
      .map((points) => ({
        label: `Heal ${ally.name} for ${points}`,
        command: { type: 'vitality.heal', by: by.id, target: ally.id, points },
      }));
  });

  const cost = LISTED_BOOST * MANA_PER_STAT_POINT;
  if (cost <= manaOf(by)) {
    moves.push({
      label: `Boost ${STAT_NAMES[stat]} by ${LISTED_BOOST}${priced(cost)}`,
      command: { type: 'stat.boost', by: by.id, stat, points: LISTED_BOOST },
    });
  }
  return [...moves, { label: 'Special action', command: { type: 'special.try', by: by.id } }];
}

function sasugaMoves(field: Field, by: Known, enemies: Known[], stat: AttackStat): Move[] {
  const halvings = enemies
    .filter((enemy) => !isHalved(enemy))
    .map(({ id, name }): Move => ({
      label: `Sasuga: halve ${name}`,
      command: { type: 'sasuga.halve', by: by.id, target: id },
    }));
  const raise: Move = {
    label: `Sasuga: raise ${STAT_NAMES[stat]}`,
    command: { type: 'sasuga.raise', by: by.id, stat },
  };
  return [...halvings, ...(isRaised(by, stat) ? [] : [raise]), ...cancellations(field, by)];
}
