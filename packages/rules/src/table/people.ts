import { id, LIMITS, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { applyEdit } from '../game/edit.ts';
import type { Face } from '../game/scene.ts';
import { command, event, type TablePlay } from './define.ts';
import { person, personPlan, type Person } from './preparation.ts';

export const NO_SUCH_PERSON = refuse('no_such_person', 'There is no such person.', 'not_found');

const TOO_MANY_PEOPLE = refuse(
  'too_many_people',
  `A table holds ${LIMITS.people} people. Delete one first.`,
  'limit',
);

export const personKept = event(
  'person.kept',
  { person },
  { table: (table, { person }) => void ((table.people ??= {})[person.id] = person) },
);

const personRemoved = event(
  'person.removed',
  { person: id },
  {
    table(table, { person }) {
      delete table.people?.[person];
      for (const scene of table.scenes ?? []) {
        if (scene.people.includes(person))
          scene.people = scene.people.filter((id) => id !== person);
      }
    },
  },
);

/** Somebody with a name and a face, and no sheet. They are secret until shown or spoken as. */
export const personEvents = [personKept, personRemoved];

export const personCommands = [
  command(
    'person.put',
    { id: id.optional(), person: personPlan, base: personPlan.optional() },
    {
      access: 'gm-or-all',
      speaks: () => true,
      decide(play, { id, person, base }) {
        if (id === undefined) return addPerson(play, { id: play.newId(), ...person });

        const kept = play.table.people?.[id];
        if (!kept) return NO_SUCH_PERSON;
        const { id: _, ...current } = kept;
        const edited = applyEdit(personPlan, base, person, current);
        if (edited.refusal) return edited.refusal;
        play.emit(personKept.of({ person: { id, ...edited.data } }));
      },
    },
  ),
  command(
    'person.remove',
    { person: id },
    {
      access: 'gm-or-all',
      decide(play, { person }) {
        if (!play.table.people?.[person]) return NO_SUCH_PERSON;
        play.emit(personRemoved.of({ person }));
      },
    },
  ),
];

export function addPerson(play: TablePlay, person: Person): Refusal | undefined {
  if (Object.keys(play.table.people ?? {}).length >= LIMITS.people) return TOO_MANY_PEOPLE;
  play.emit(personKept.of({ person }));
}

/** To a GM's players there is no such person, whether or not there is. */
export function personKnownTo({ actor, table }: TablePlay, id: Id): Person | undefined {
  return actor.gm || !table.hasGm ? table.people?.[id] : undefined;
}

export function faceOf({ id, name, portrait }: Person): Face {
  return { id, name, ...(portrait && { portrait }) };
}
