import { canMove, type CommandOf, type Seen } from '@roundkeeper/rules/encounter';
import type { MenuItem, MenuItems } from '../../ui/menu.ts';
import type { Arena } from '../context.svelte.ts';

type Flag = Exclude<keyof CommandOf<'combatants.set'>['to'], 'side'>;

const FLAGS: { flag: Flag; on: string; off: string; isSecret?: true }[] = [
  { flag: 'hidden', on: 'Hide', off: 'Reveal', isSecret: true },
  { flag: 'veiled', on: 'Veil stats and rolls', off: 'Show stats and rolls', isSecret: true },
  { flag: 'banded', on: 'Show health as a band', off: 'Show health as a number', isSecret: true },
  { flag: 'automatic', on: 'Play automatically', off: 'Play by hand' },
  { flag: 'benched', on: 'Sit out', off: 'Step in' },
];

/** What can be done to one combatant or to several alike. */
export function groupMenu(arena: Arena, group: Seen[]): MenuItems {
  const characters = group.map(({ id }) => id);
  const maySecrete = arena.table.viewer.gm && group.every(({ owner }) => owner === null);
  const conditions = new Set(group.flatMap((each) => each.conditions.map(({ name }) => name)));

  const flags = FLAGS.flatMap(({ flag, on, off, isSecret }) => {
    const item = (label: string, isOn: boolean): MenuItem => ({
      label,
      onselect: () => void arena.send({ type: 'combatants.set', characters, to: { [flag]: isOn } }),
    });
    return [
      group.some((each) => !each[flag]) && (maySecrete || !isSecret) && item(on, true),
      group.some((each) => each[flag]) && item(off, false),
    ];
  });
  const cures = [...conditions].map((name) => ({
    label: `End ${name}`,
    onselect: () => void arena.send({ type: 'condition.remove', characters, name }),
  }));
  const remove = () => void arena.send({ type: 'combatants.remove', characters });
  return [...flags, ...cures, { label: 'Remove', danger: true, divided: true, onselect: remove }];
}

export function rowMenu(arena: Arena, combatant: Seen): MenuItems {
  const { id, sheet, hidden, veiled, banded, automatic, side, foe } = combatant;
  return [
    hidden &&
      canMove(arena.view, combatant) && {
        label: 'Strike from hiding',
        onselect: () => (arena.aim.ambusher = id),
      },
    shift(arena, combatant, -1, 'Act earlier'),
    shift(arena, combatant, 1, 'Act later'),
    sheet && { label: 'Edit the sheet', onselect: () => (arena.dialog = { name: 'builder', id }) },
    sheet &&
      foe && {
        label: 'Add another',
        onselect: () =>
          void arena.send({
            type: 'foes.add',
            foes: [{ sheet, side, hidden, veiled, banded, automatic }],
          }),
      },
    ...groupMenu(arena, [combatant]),
  ];
}

/** A swap with a neighbour, unless only one of the two has had its turn this round. */
function shift(arena: Arena, { id }: Seen, by: number, label: string): MenuItem | false {
  const { fight } = arena;
  const from = fight?.order.indexOf(id) ?? -1;
  if (!fight?.active || from === -1) return false;

  const neighbour = fight.order[from + by];
  const crossesTheTurn = Math.max(from, from + by) === fight.order.indexOf(fight.active);
  const order = neighbour ? fight.order.with(from, neighbour).with(from + by, id) : fight.order;
  return {
    label,
    disabled: neighbour === undefined || crossesTheTurn,
    onselect: () => void arena.send({ type: 'turn.reorder', order }),
  };
}
