import { LIMITS } from '@roundkeeper/protocol';
import { expect, it } from 'vitest';
import { planImport } from './import-plan.ts';

const foe = (name, more = {}) => ({ kind: 'foe', sheet: { name, ...more } });
const encounter = (name, count, more = {}) => ({
  kind: 'encounter',
  name,
  foes: [{ sheet: { name: 'Rat', ...more }, count }],
});
const shelfOf = (...items) => items.map((item, at) => ({ id: `i${at}`, item }));

it('updates by name and kind, whatever the letter case, and keeps portraits', () => {
  const pictured = { portrait: 'p1' };
  const shelf = shelfOf(
    foe('Ford', pictured),
    encounter('Ford', 2, pictured),
    foe('Bat', pictured),
  );
  const file = [encounter('FORD', 5), foe('Ford', { hp: 9 }), foe('Bat'), foe('Owl')];

  expect(planImport(file, shelf)).toEqual({
    fresh: [foe('Owl')],
    updates: [
      { id: 'i1', before: shelf[1].item, item: encounter('FORD', 5, pictured) },
      { id: 'i0', before: shelf[0].item, item: foe('Ford', { hp: 9, ...pictured }) },
    ],
    known: 1,
  });
});

it('updates the one of two namesakes that the file no longer holds as it is', () => {
  const shelf = shelfOf(foe('Rat', { hp: 1 }), foe('Rat', { hp: 2 }));
  const { updates } = planImport([foe('Rat', { hp: 3 }), foe('Rat', { hp: 1 })], shelf);
  expect(updates).toMatchObject([{ id: 'i1', item: foe('Rat', { hp: 3 }) }]);
});

it('never guesses between namesakes, and makes no more of them', () => {
  const twice = shelfOf(encounter('Ford', 1), encounter('Ford', 2));
  expect(planImport([encounter('ford', 3)], twice)).toMatchObject({
    fresh: [encounter('Ford 2', 3)],
    updates: [],
  });

  const { fresh } = planImport([encounter('Ford', 1), encounter('Ford', 2)], []);
  expect(fresh).toEqual([encounter('Ford', 1), encounter('Ford 2', 2)]);
});

it('needs no room for an update', () => {
  const others = Array.from({ length: LIMITS.shelfItems - 1 }, (_, at) => foe(`Bat ${at}`));
  const full = shelfOf(foe('Rat'), ...others);
  expect(planImport([foe('Rat', { hp: 2 })], full).obstacle).toBeUndefined();
  expect(planImport([foe('Owl')], full).obstacle).toContain('room for 0');
});
