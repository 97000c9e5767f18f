import { expect, it } from 'vitest';
import { seededDice, sumOf } from '../../../dice/index.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { READY_MADE } from '../cast/ready-made.ts';
import { aym } from '../game.ts';

/** Whatever can upset a duel or a tournament. Much of it is refused at any one moment. */
function upsets({ characters, skillUse }, pick) {
  const { id: character, sheet } = pick(Object.values(characters)) ?? {};
  const those = { characters: [character] };
  return [
    { type: 'tournament.open', format: pick(['knockout', 'round-robin']) },
    { type: 'tournament.open', format: 'knockout' },
    { type: 'combatant.join', sheet: pick(READY_MADE).sheet },
    { type: 'combatant.join', sheet: { name: 'Own', role: 'front-lines' } },
    { type: 'health.damage', ...those, amount: 99 },
    { type: 'stance.pin', character, habit: 'ask' },
    { type: 'skill.judge', character: skillUse?.by, skill: skillUse?.skill, suits: false },
    { type: 'sheet.edit', character, sheet: { ...sheet, name: pick(['Red', 'Blue']) } },
    { type: 'combatants.set', ...those, to: pick([{ side: 'Red' }, { benched: true }]) },
    { type: 'combatants.remove', ...those },
    { type: 'tournament.forfeit', character },
    { type: pick(['fight.start', 'fight.end', 'tournament.close', 'season.start']) },
    { type: pick(['rewind.undo', 'rewind.redo']) },
  ];
}

function check({ characters, duel, season, tournament }) {
  const everybody = Object.values(characters);
  if (duel) {
    const onField = everybody.filter(({ benched }) => !benched).map(({ id }) => id);
    expect(duel.fighters).toEqual(expect.arrayContaining(onField));
  }
  for (const [id, { beat, ...figures }] of Object.entries(season.records)) {
    expect(Object.keys(characters)).toEqual(expect.arrayContaining([id, ...Object.keys(beat)]));
    expect(Math.min(...Object.values({ ...figures, ...beat }))).toBeGreaterThanOrEqual(0);
  }
  if (tournament) {
    expect(tournament.champion !== null).toBe(tournament.matches.every(({ winner }) => winner));
  }
}

it.each([1, 2, 3, 4])('takes every listed action and stays whole at random, seed %i', (seed) => {
  const dice = seededDice(seed);
  const pick = (items) =>
    items[sumOf(dice.roll({ label: '', count: 1, sides: items.length || 1 })) - 1];
  const table = new TestTable(aym, { gm: seed % 2 === 0, seed, houseRules: { mode: 'chat' } });
  const seats = [table.host, ...['Ada', 'Bo', 'Cy'].map((name) => table.join(name))];
  // With nobody else there, the host's rulings need no vote.
  table.online.clear();

  for (let step = 0; step < 1_200; step++) {
    const seat = pick(seats);
    const action = step % 3 > 0 && pick(table.actions(seat));
    if (action) table.send(seat, action.command);
    else if (step % 3 === 0) {
      table.attempt(pick([table.host, seat]), pick(upsets(table.state, pick)));
    }
    check(table.view().game);
  }

  const { state } = table;
  expect(table.feed().some(({ text }) => text.endsWith('is the champion'))).toBe(true);
  table.reload();
  expect(aym.schemas.state.parse(table.state)).toEqual(state);
});
