import { describe, expect, it } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { kit as overlordKit, overlord } from '../../games/overlord/index.ts';
import { TestTable } from '../../testing/index.ts';
import { FIGHTING_GAMES } from '../testing.ts';
import { fightsInTurns, Simulation, STALEMATE } from './simulation.ts';
import { estimate, tally } from './tally.ts';

const hero = (sheet) => ({ sheet, side: 'Party', foe: false });
const foe = (sheet) => ({ sheet, side: 'Foes', foe: true });

function rehearse(game, entrants, times, rules = {}) {
  const simulation = new Simulation(game, { rules: game.schemas.rules.parse(rules), entrants }, 7);
  return Array.from({ length: times }, () => simulation.fight());
}

function playAtTable(game, [ours, theirs], seed) {
  const table = new TestTable(game, { seed });
  table.send(table.host, { type: 'combatant.join', sheet: ours.sheet });
  table.send(table.host, { type: 'foes.add', foes: [{ sheet: theirs.sheet }] });
  const characters = Object.keys(table.state.characters);
  table.send(table.host, { type: 'combatants.set', characters, to: { automatic: true } });
  table.send(table.host, { type: 'fight.start' });
  while (!table.state.fight.outcome) table.lapse();

  const { outcome, round } = table.state.fight;
  const fallen = [0, 1].filter((place) => table.state.characters[characters[place]].down);
  return { winner: outcome.winner, rounds: round, fallen };
}

describe.each(FIGHTING_GAMES)('a forecast of $id', ({ game, kit }) => {
  const level = kit.level(kit.readyMade[0].sheet);
  const build = kit.archetypes[0].id;

  it('agrees with fights played at a table', () => {
    const entrants = [hero(kit.foe(level, build)), foe(kit.foe(level, build))];
    const played = Array.from({ length: 120 }, (_, seed) => playAtTable(game, entrants, seed));
    const real = tally(played, 'Party', 2);
    const forecast = tally(rehearse(game, entrants, 600), 'Party', 2);

    const margin = real.win.margin + forecast.win.margin;
    expect(real.win.chance).toBeGreaterThan(0.2);
    expect(real.win.chance).toBeLessThan(0.8);
    expect(Math.abs(forecast.win.chance - real.win.chance)).toBeLessThan(margin);
    expect(Math.abs(forecast.falls[0].chance - real.falls[0].chance)).toBeLessThan(margin);
    expect(Math.abs(forecast.rounds.usual - real.rounds.usual)).toBeLessThanOrEqual(
      Math.max(1, real.rounds.usual * 0.15),
    );
  });

  it('favours four against one, and not one against four', () => {
    const sheet = kit.foe(level, build);
    const four = Array(4).fill(sheet);
    const chance = (entrants) => tally(rehearse(game, entrants, 20), 'Party', 5).win.chance;
    expect(chance([...four.map(hero), foe(sheet)])).toBeGreaterThan(0.9);
    expect(chance([hero(sheet), ...four.map(foe)])).toBeLessThan(0.1);
  });

  it('plays every ready-made character against every stock foe', () => {
    const entrants = [
      ...kit.readyMade.map(({ sheet }) => hero(sheet)),
      ...kit.stockFoes.map(({ sheet }) => foe(sheet)),
    ];
    for (const { fallen } of rehearse(game, entrants, 3)) expect(fallen).not.toEqual([]);
  });

  it('says why there is no fight with one side', () => {
    expect(() => rehearse(game, [foe(kit.foe(1, build))], 1)).toThrow('two sides');
  });
});

it('calls a stalemate when nobody can be hurt', () => {
  const stats = { hp: 50, mp: 0, physAtk: 0, magAtk: 0, special: 0, evasion: 0, resistance: 0 };
  const wall = overlordKit.sheet.parse({
    name: 'Wall',
    jobOthers: 100,
    stats: { ...stats, physDef: 9999, magDef: 9999 },
  });
  expect(rehearse(overlord, [hero(wall), foe(wall)], 1)).toEqual([
    { winner: null, rounds: STALEMATE.quietRounds + 1, fallen: [] },
  ]);
});

it('knows which games fight in turns', () => {
  expect([...GAMES.values()].filter(fightsInTurns).map(({ id }) => id)).toEqual(
    FIGHTING_GAMES.map(({ id }) => id),
  );
});

it('gives a margin of error, even when every fight went one way', () => {
  expect(estimate(50, 100).margin).toBeCloseTo(0.0962, 3);
  expect(estimate(10, 10)).toEqual({ chance: 1, margin: expect.closeTo(0.2775, 3) });
});

it('counts each fight in one bar of its chart', () => {
  const outcomes = [
    { winner: 'Party', rounds: 2, fallen: [1] },
    { winner: 'Foes', rounds: 4, fallen: [0] },
    { winner: null, rounds: 4, fallen: [0, 1] },
  ];
  expect(tally(outcomes, 'Party', 2)).toMatchObject({
    undecided: 1 / 3,
    rounds: { low: 2, usual: 4, high: 4 },
    lengths: [
      { from: 2, to: 2, won: 1, other: 0 },
      { from: 3, to: 3, won: 0, other: 0 },
      { from: 4, to: 4, won: 0, other: 2 },
      ...[5, 6, 7].map((rounds) => ({ from: rounds, to: rounds, won: 0, other: 0 })),
    ],
  });
});
