import { describe, expect, it } from 'vitest';
import { readAdventureFile, Simulation, tally } from '../prep/index.ts';
import { writeAdventureFile } from '../prep/index.ts';
import { adventureOf } from '../table/index.ts';
import { aym, kit as aymKit } from './aym/index.ts';
import { SAMPLE_ADVENTURES } from './index.ts';
import { kit as overlordKit, overlord } from './overlord/index.ts';

const FIGHTS = 100;

const bytesOf = (text) => new TextEncoder().encode(text);

describe.each([
  { game: overlord, kit: overlordKit },
  { game: aym, kit: aymKit },
])('the sample adventure of $game.name', ({ game, kit }) => {
  const draft = SAMPLE_ADVENTURES.get(game.id);
  const sample = adventureOf(game).parse(draft);

  function forecast({ item }, heroes) {
    const party = kit.readyMade
      .slice(0, heroes)
      .map(({ sheet }) => ({ sheet, side: 'Party', foe: false }));
    const foes = item.foes.flatMap(({ sheet, count = 1 }) =>
      Array.from({ length: count }, () => ({ sheet, side: 'Foes', foe: true })),
    );
    const entrants = [...party, ...foes];
    const simulation = new Simulation(game, { rules: game.schemas.rules.parse({}), entrants }, 1);
    const outcomes = Array.from({ length: FIGHTS }, () => simulation.fight());
    const { win } = tally(outcomes, 'Party', entrants.length);
    const lasting = outcomes.filter((outcome) => outcome.rounds >= 3).length / FIGHTS;
    return { wins: win.chance, lasting };
  }

  it('is a file like any other', () => {
    const file = writeAdventureFile(game, draft);
    expect(readAdventureFile(bytesOf(file), game)).toEqual({ adventure: sample, pictures: [] });
  });

  it.each([3, 4])(
    'has a small fight and a lasting boss that %i ready-made heroes beat',
    (heroes) => {
      const [small, boss] = sample.shelf.map((fight) => forecast(fight, heroes));
      expect(small.wins).toBeGreaterThan(0.9);
      expect(boss.wins).toBeGreaterThan(0.6);
      expect(boss.lasting).toBeGreaterThan(0.9);
    },
  );
});
