import type { Id } from '@roundkeeper/protocol';
import { formsIn, withForms, withoutPhases, type BaseForm } from '../encounter/boss.ts';
import { preparedSchema, type FoeGroup, type Prepared } from '../encounter/commands.ts';
import type { Kit } from '../encounter/kit.ts';
import { namer, speller } from '../encounter/names.ts';
import type { BaseSheet } from '../encounter/state.ts';
import { mergeEdit } from '../game/edit.ts';

export type SavedEncounter = Extract<Prepared, { kind: 'encounter' }>;

export interface Shelved {
  id: Id;
  item: Prepared;
}

export function nameOf(item: Prepared): string {
  return item.kind === 'foe' ? item.sheet.name : item.name;
}

export function headcount(foes: FoeGroup[]): number {
  return foes.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** Groups of one kind of foe are numbered: Rat, Rat 2. */
export function byName(foes: FoeGroup[]): Map<string, FoeGroup> {
  const distinct = namer([]);
  return new Map(foes.map((group) => [distinct(group.sheet.name), group]));
}

/** A table's shelf, in the order of its names. */
export function shelved(kit: Kit, shelf: Record<Id, object> = {}): Shelved[] {
  const prepared = preparedSchema(kit.sheet);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return Object.entries(shelf)
    .map(([id, item]) => ({ id, item: prepared.parse(item) }))
    .sort((a, b) => compare(nameOf(a.item), nameOf(b.item)));
}

/** Those inside its phases come first. */
export function sheetsIn(item: Prepared): BaseSheet[] {
  const own = item.kind === 'foe' ? [item.sheet] : item.foes.map(({ sheet }) => sheet);
  return [...own.flatMap(({ phases }) => formsIn(phases)), ...own];
}

/** It changes those inside its phases too. */
export function withSheets(item: Prepared, changeOne: (form: BaseForm) => BaseForm): Prepared {
  const change = (sheet: BaseSheet): BaseSheet => ({
    ...changeOne(sheet),
    ...(sheet.phases && { phases: withForms(sheet.phases, changeOne) }),
  });
  return item.kind === 'foe'
    ? { ...item, sheet: change(item.sheet) }
    : { ...item, foes: item.foes.map((group) => ({ ...group, sheet: change(group.sheet) })) };
}

/** Makes an edit of a boss's sheet in the sheets of its phases too, but for what they change themselves. */
export function withPhasesFollowing(edited: BaseSheet, base: BaseSheet): BaseSheet {
  const [from, to] = [withoutPhases(base), withoutPhases(edited)];
  const phases = edited.phases?.map((phase) =>
    phase.sheet ? { ...phase, sheet: mergeEdit(from, phase.sheet, to).merged } : phase,
  );
  return phases ? { ...edited, phases } : edited;
}

/** Without its portraits, whose ids mean nothing at another table. */
export function portable(item: Prepared): Prepared {
  return portableWith(item, []);
}

/** With only those of its portraits whose pictures travel with it. */
export function portableWith(item: Prepared, pictures: { id: Id }[]): Prepared {
  return withSheets(item, (sheet) => {
    const { portrait, ...bare } = sheet;
    return pictures.some(({ id }) => id === portrait) ? sheet : bare;
  });
}

/** Numbers each item whose name is taken by another of its kind: Ford, Ford 2. */
export function renamer(taken: Prepared[]): (item: Prepared) => Prepared {
  const namerOf = (kind: Prepared['kind']) => {
    const names = taken.filter((item) => item.kind === kind).map(nameOf);
    const [spell, distinct] = [speller(names), namer(names.map((name) => ({ name })))];
    return (name: string) => distinct(spell(name));
  };
  const [nameFoe, nameEncounter] = [namerOf('foe'), namerOf('encounter')];

  return (item) =>
    item.kind === 'foe'
      ? { ...item, sheet: { ...item.sheet, name: nameFoe(item.sheet.name) } }
      : { ...item, name: nameEncounter(item.name) };
}
