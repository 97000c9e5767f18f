import { describe, expect, it } from 'vitest';
import { aym, kit as aymKit } from '../../games/aym/index.ts';
import { kit as overlordKit, overlord } from '../../games/overlord/index.ts';
import { TestTable } from '../../testing/index.ts';
import { Simulation } from './simulation.ts';
import { tally } from './tally.ts';

/** `BALANCE_FIGHTS=2000` prints the figures that docs/reference/table.md gives. */
const FIGHTS = Number(process.env['BALANCE_FIGHTS'] ?? 150);
const PLAIN = 'Plain';

/** The bots of release 1.0.0 chose their moves as these do, but spent no classes. */
const overlordWithPlainSide = {
  ...overlord,
  decide(play, command) {
    for (const { id, side } of command.type === 'fight.start' ? charactersOf(play) : []) {
      if (side.startsWith(PLAIN)) play.emit({ type: 'order.stood', id, order: 'never' });
    }
    return overlord.decide(play, command);
  },
};
const charactersOf = ({ state }) => Object.values(state.characters);

const GAMES = [
  {
    game: overlordWithPlainSide,
    kit: overlordKit,
    plain: (sheet) => sheet,
    beatsPlain: 0.95,
    trial: { shortVitality: true },
  },
  {
    game: aym,
    kit: aymKit,
    plain: (sheet) => ({ ...sheet, skills: [] }),
    beatsPlain: 0.6,
    trial: { mode: 'chat' },
  },
];

const team = (sheets, side, foe = false) => sheets.map((sheet) => ({ sheet, side, foe }));

function forecast(
  label,
  game,
  entrants,
  { fights = FIGHTS, rules = game.schemas.rules.parse({}) } = {},
) {
  const simulation = new Simulation(game, { rules, entrants }, 1);
  const outcomes = Array.from({ length: fights }, () => simulation.fight());
  const { win, rounds } = tally(outcomes, entrants[0].side, entrants.length);
  const lasting = outcomes.filter((outcome) => outcome.rounds >= 3).length / fights;
  const figures = { wins: win.chance, margin: win.margin, rounds: rounds.usual, lasting };
  if (process.env['BALANCE_FIGHTS']) console.log(game.name, label, JSON.stringify(figures));
  return figures;
}

describe.each(GAMES)('in $game.name', ({ game, kit, plain, beatsPlain, trial }) => {
  const party = kit.readyMade.slice(0, 4).map(({ sheet }) => sheet);
  const bosses = kit.stockFoes.map(({ sheet }) => sheet).filter(({ boss }) => boss);

  it('bots beat their doubles who spend no classes and use no skills', () => {
    const entrants = [...team(party, 'Party'), ...team(party.map(plain), PLAIN)];
    const { wins, margin } = forecast('mirror', game, entrants, { fights: Math.max(FIGHTS, 400) });
    expect(wins).toBeGreaterThan(beatsPlain);
    expect(wins - margin).toBeGreaterThan(0.5);
  });

  it.each(bosses)('$name lasts against the ready-made party, which can win or lose', (boss) => {
    const entrants = [...team(party, 'Party'), ...team([boss], 'Foes', true)];
    const { wins, lasting } = forecast(boss.name, game, entrants);
    expect(lasting).toBeGreaterThan(0.9);
    expect(wins).toBeGreaterThan(0.55);
    expect(wins).toBeLessThan(0.97);
  });

  it('"Try a fight" favours even a newcomer who spends nothing', () => {
    const { state } = new TestTable(game, { opening: 'trial', gm: false, houseRules: trial });
    const everybody = Object.values(state.characters);
    const heroes = everybody.filter(({ foe }) => !foe).map(({ sheet }) => plain(sheet));
    const foes = everybody.filter(({ foe }) => foe);
    const theySpend = foes.some(({ standingOrder }) => standingOrder !== 'never');
    const sheets = foes.map(({ sheet }) => sheet);
    const entrants = [
      ...team(heroes, PLAIN),
      ...team(sheets, theySpend ? 'Foes' : `${PLAIN} foes`, true),
    ];
    expect(forecast('trial', game, entrants, { rules: state.rules }).wins).toBeGreaterThan(0.7);
  });
});
