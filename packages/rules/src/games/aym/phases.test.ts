import { expect, it } from 'vitest';
import { TestTable } from '../../testing/test-table.ts';
import { aym } from './game.ts';
import { begin, Player, strike } from './testing/sparring.ts';

const form = { name: 'Goose', role: 'front-lines', bought: { hp: 80 } };
const phase = {
  at: 85,
  line: 'HONK.',
  sheet: { name: 'Storm Goose', role: 'caster' },
  reinforcements: [{ sheet: { name: 'Gosling', role: 'trickster' } }],
};

/** Ada has just hit the Goose, which had 100 HP, for 12, and for 3 more by a skill. */
function pond(mode) {
  const table = new TestTable(aym, { houseRules: { mode } });
  const ada = new Player(table, 'Ada', { skills: [{ name: 'Feint', stat: 'speed', ranks: 6 }] });
  table.send(table.host, { type: 'foes.add', foes: [{ sheet: { ...form, phases: [phase] } }] });
  const goose = Object.values(table.state.characters).at(-1);
  table.send(table.host, { type: 'stance.pin', character: goose.id, habit: 'defend' });
  begin(table, [ada, goose]);
  ada.move(strike(goose, 'Feint'), [9, 9, 6, 1, 6, 1, 1]);

  const cast = () => Object.values(table.view(table.host).game.characters);
  return { table, ada, health: () => cast().map(({ name, health }) => `${name} ${health}`) };
}

it.each(['chat', 'campaign'])('takes back a phase with the skill that set it off: %s', (mode) => {
  const { table, ada, health } = pond(mode);
  expect(health()).toEqual(['Ada 50', 'Storm Goose 85', 'Gosling 10']);

  table.send(table.host, { type: 'skill.judge', character: ada.id, skill: 'Feint', suits: false });
  expect(health()).toEqual(['Ada 50', 'Goose 88']);
  expect(table.state.fight.order).toHaveLength(2);
  expect(table.feed().flatMap(({ text, voided }) => (voided ? [text] : []))).toEqual(
    expect.arrayContaining([
      'Goose enters phase 2 as Storm Goose: “HONK.”',
      'Gosling joins',
      'Gosling rolls initiative',
    ]),
  );
});

it('starts each chat battle with the boss in its first phase, and alone', () => {
  const { table, health } = pond('chat');
  table.send(table.host, { type: 'fight.end' });
  expect(health()).toEqual(['Ada 50', 'Goose 100']);
});
