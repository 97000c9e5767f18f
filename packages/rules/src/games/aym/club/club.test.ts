import { describe, expect, it } from 'vitest';
import { TestTable } from '../../../testing/test-table.ts';
import { READY_MADE } from '../cast/ready-made.ts';
import { aym } from '../game.ts';
import { Player, strike } from '../testing/sparring.ts';
import { BATTLES_LISTED } from './evolve.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];
const KNOCKOUT = { type: 'tournament.open', format: 'knockout' };
const ROUND_ROBIN = { type: 'tournament.open', format: 'round-robin' };

function club(size, { gm = true, build = {} } = {}) {
  const table = new TestTable(aym, { gm, houseRules: { mode: 'chat' } });
  const players = NAMES.slice(0, size).map((name) => new Player(table, name, build));
  const host = (command) => table.send(table.host, command);
  const fell = (...losers) =>
    host({ type: 'health.damage', characters: losers.map(({ id }) => id), amount: 99 });

  const seen = () => table.view().game;
  function start(one, other) {
    const { number } = seen().tournament.matches.find(({ fighters }) =>
      [one, other].every(({ id }) => fighters.includes(id)),
    );
    host({ type: 'match.start', match: number });
  }
  function beat(winner, loser) {
    start(winner, loser);
    return fell(loser);
  }
  const labels = ({ seat }) => table.actions(seat).map(({ label }) => label);
  return { table, players, host, fell, start, beat, seen, labels };
}

const pair = (type, one, other) => ({ type, character: one.id, opponent: other.id });

function duel(one, other) {
  one.table.send(one.seat, pair('duel.challenge', one, other));
  one.table.send(other.seat, pair('duel.accept', other, one));
}

describe('accepting sheets', () => {
  it('asks nobody about a ready-made sheet until its numbers change', () => {
    const table = new TestTable(aym, { gm: false, houseRules: { mode: 'chat' } });
    const [first, second] = READY_MADE.map(({ sheet }) => sheet);
    const guest = table.join('Bo');
    table.send(table.host, { type: 'combatant.join', sheet: first });
    table.send(guest, { type: 'combatant.join', sheet: { ...second, name: 'Bo' } });
    table.send(guest, { type: 'fight.start' });
    table.send(table.host, { type: 'rewind.undo' });
    table.send(guest, {
      type: 'vote.cast',
      vote: Object.keys(table.view().table.votes)[0],
      ballot: true,
    });

    const sheet = { ...second, bought: { ...second.bought, hp: 90 } };
    table.send(guest, { type: 'sheet.edit', character: 'c2', sheet });
    expect(table.refusal(guest, { type: 'fight.start' }).reason).toBe('awaiting_approval');
  });

  it('takes one command from each seat', () => {
    const { table, players } = club(4, { gm: false });
    for (const { seat } of players) table.send(seat, table.actions(seat)[0].command);

    expect(table.feed().at(-1).text).toBe("An opponent accepts Ada, Bo and Cy's sheets");
    table.send(table.host, { type: 'fight.start' });
    expect(table.state.fight.order).toHaveLength(4);
  });
});

describe('a duel', () => {
  it('is fought by two while the others watch, and they all return afterwards', () => {
    const { table, players, labels, host, fell } = club(3);
    const [ada, bo, cy] = players;
    for (const { seat, id } of [ada, bo]) {
      table.send(seat, { type: 'combatants.set', characters: [id], to: { side: 'Red' } });
    }
    table.send(ada.seat, pair('duel.challenge', ada, bo));
    expect(labels(bo)[0]).toBe('Accept a duel with Ada');
    table.send(bo.seat, table.actions(bo.seat)[0].command);

    const late = new Player(table, 'Di');
    host({ type: 'sheet.approve', character: late.id });
    expect(table.state.fight.order.toSorted()).toEqual([ada.id, bo.id]);
    const stepIn = { type: 'combatants.set', characters: [cy.id], to: { benched: false } };
    expect(table.refusal(table.host, stepIn).reason).toBe('duel_has_field');

    fell(bo);
    expect(table.state.fight.outcome).toEqual({ winner: 'Ada' });
    host({ type: 'fight.end' });
    expect(Object.values(table.state.characters).filter(({ benched }) => benched)).toEqual([]);
    expect(ada.fighter.side).toBe('Red');
  });

  it('starts when two challenge each other at once, and only once', () => {
    const { table, players } = club(2, { gm: false });
    const [ada, bo] = players;
    table.send(ada.seat, pair('duel.challenge', ada, bo));
    table.send(bo.seat, pair('duel.challenge', bo, ada));

    expect(table.state.fight.round).toBe(1);
    expect(table.refusal(bo.seat, pair('duel.accept', bo, ada)).reason).toBe(
      'fight_already_started',
    );
  });

  it('cannot be accepted for another, nor after a refusal or an edit', () => {
    const { table, players } = club(2);
    const [ada, bo] = players;
    const accept = pair('duel.accept', bo, ada);
    const edit = {
      type: 'sheet.edit',
      character: ada.id,
      sheet: { ...ada.fighter.sheet, class: 'Ox' },
    };

    for (const [{ seat }, command] of [
      [bo, pair('duel.decline', bo, ada)],
      [ada, edit],
    ]) {
      table.send(ada.seat, pair('duel.challenge', ada, bo));
      expect(table.refusal(ada.seat, accept).reason).toBe('not_your_character');
      table.send(seat, command);
      expect(table.refusal(bo.seat, accept).reason).toBe('no_challenge');
    }
  });

  it('keeps out somebody who arrived after it, when an undo returns to it', () => {
    const { table, players, host } = club(2);
    duel(...players);
    host({ type: 'fight.end' });
    const late = new Player(table, 'Cy');
    host({ type: 'rewind.undo' });

    expect(late.fighter).toMatchObject({ benched: true, watching: true });
  });
});

describe('a tournament', () => {
  const sizes = [2, 3, 5, 8];
  const cases = [true, false].flatMap((gm) =>
    ['knockout', 'round-robin'].flatMap((format) => sizes.map((size) => ({ gm, format, size }))),
  );

  it.each(cases)(
    'reaches a champion by first actions: $format of $size, GM $gm',
    ({ gm, format, size }) => {
      const table = new TestTable(aym, { gm, houseRules: { mode: 'chat' } });
      for (let nth = 0; nth < size; nth++) {
        table.send(table.host, {
          type: 'combatant.join',
          sheet: READY_MADE[nth % READY_MADE.length].sheet,
        });
      }
      table.send(table.host, { type: 'tournament.open', format });
      while (!table.view().game.tournament.champion) {
        table.send(table.host, table.actions(table.host)[0].command);
        expect(table.rows.length).toBeLessThan(10_000);
      }

      const { tournament, season } = table.view().game;
      const fought = tournament.matches.filter(({ by }) => by === 'fight');
      expect(fought).toHaveLength(format === 'knockout' ? size - 1 : (size * (size - 1)) / 2);
      expect(new Set(fought.map(({ fighters }) => fighters.toSorted().join())).size).toBe(
        fought.length,
      );
      expect(season.records[tournament.champion].titles).toBe(1);
      expect(table.feed().at(-1).milestone).toBe('reward');

      table.reload();
      expect(table.view().game.tournament).toEqual(tournament);
    },
  );

  it('gives the bye to the best record, and starts each match fresh', () => {
    const { players, host, fell, beat, start, seen } = club(3);
    const [ada, bo, cy] = players;
    duel(cy, bo);
    fell(bo);
    host(KNOCKOUT);
    expect(seen().tournament.matches[0]).toMatchObject({ winner: cy.id, by: 'bye' });

    beat(ada, bo);
    host({ type: 'health.damage', characters: [ada.id], amount: 20 });
    start(ada, cy);
    expect(ada.hp).toBe(50);
  });

  it('fights a match again after a draw, or after it is called off', () => {
    const { table, players, host, fell, start, seen } = club(2);
    host(KNOCKOUT);
    start(...players);
    expect(fell(...players).at(-1).text).toBe('The match is drawn, and will be fought again');
    start(...players);
    host({ type: 'fight.end' });

    expect(table.actions(table.host).map(({ label }) => label)).toEqual([
      'Start Ada against Bo (Final)',
    ]);
    expect(seen().season.records[players[0].id]).toMatchObject({ wins: 0, losses: 0, draws: 1 });
  });

  it('breaks a tie by the wins among the tied', () => {
    const { players, host, beat, seen } = club(4);
    const [ada, bo, cy, di] = players;
    host(ROUND_ROBIN);
    for (const match of [
      [ada, cy],
      [ada, di],
      [bo, ada],
      [bo, cy],
      [di, bo],
      [cy, di],
    ])
      beat(...match);

    expect(seen().tournament.entrants.map(({ name }) => name)).toEqual(['Bo', 'Ada', 'Cy', 'Di']);
    expect(seen().tournament.champion).toBe(bo.id);
  });

  it('breaks a circle of wins by the fewest rounds', () => {
    const { table, players, host, start, fell, beat, seen } = club(3);
    const [ada, bo, cy] = players;
    host(ROUND_ROBIN);
    start(ada, bo);
    while (table.state.fight.round < 2) host({ type: 'turn.end', by: table.state.fight.active });
    fell(bo);
    beat(bo, cy);
    beat(cy, ada);

    expect(seen().tournament.entrants.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Ada']);
  });

  it('takes a swapped fighter as a forfeit, and leaves the newcomer out', () => {
    const { table, players, host, beat, seen } = club(4);
    const [ada, bo, cy, di] = players;
    host(KNOCKOUT);
    beat(ada, di);
    table.send(ada.seat, { type: 'combatants.remove', characters: [ada.id] });
    new Player(table, 'Ed');
    beat(bo, cy);

    expect(seen().tournament.matches.at(-1)).toMatchObject({ winner: bo.id, by: 'forfeit' });
    expect(seen().tournament.champion).toBe(bo.id);
    expect(seen().tournament.entrants).toHaveLength(4);
  });

  it('lets a player forfeit in the middle of a match, and the table forfeit the absent', () => {
    const { table, players, host, start, seen } = club(3, { gm: false });
    const [ada, bo, cy] = players;
    const forfeit = ({ id }) => ({ type: 'tournament.forfeit', character: id });
    host(KNOCKOUT);
    expect(table.actions(table.host)).toEqual([]);
    for (const { seat } of [bo, cy]) table.send(seat, table.actions(seat)[0].command);
    start(bo, cy);
    table.send(cy.seat, forfeit(cy));
    expect(seen()).toMatchObject({ fight: null, season: { records: { [cy.id]: { losses: 1 } } } });
    expect(seen().season.battles).toMatchObject([{ duel: ['Bo', 'Cy'], forfeit: true }]);
    expect(seen().tournament.matches[1]).toMatchObject({ winner: bo.id, by: 'forfeit' });
    expect(table.feed().slice(-2)).toMatchObject([
      { text: 'Cy forfeits, and is out of the tournament' },
      { text: 'Victory: Bo', mark: 'end' },
    ]);

    for (const { seat } of [ada, cy]) table.online.delete(seat);
    host(forfeit(ada));
    expect(seen().tournament.champion).toBeNull();
    table.send(bo.seat, {
      type: 'vote.cast',
      vote: Object.keys(table.view().table.votes)[0],
      ballot: true,
    });
    expect(seen().tournament.champion).toBe(bo.id);
  });

  it('asks for sheets to be accepted only among those who are still in it', () => {
    const { table, players, host, labels } = club(3, { gm: false });
    const [ada, , cy] = players;
    host(KNOCKOUT);
    const late = new Player(table, 'Di');
    table.send(cy.seat, { type: 'tournament.forfeit', character: cy.id });

    expect(labels(ada)).toEqual(['Accept the sheet of Bo']);
    expect([labels(cy), labels(late)]).toEqual([[], []]);
  });

  it('refuses a second start, a second opening and a duel on the side', () => {
    const { table, players, host, fell } = club(4);
    const why = (command) => table.refusal(table.host, command).reason;
    host(KNOCKOUT);
    expect(why(KNOCKOUT)).toBe('tournament_under_way');
    expect(why(pair('duel.challenge', ...players))).toBe('tournament_under_way');
    expect(why({ type: 'match.start', match: 2 })).toBe('match_not_ready');

    host({ type: 'fight.start' });
    expect(why({ type: 'match.start', match: 1 })).toBe('fight_already_started');
    fell(players[0]);
    expect(why({ type: 'match.start', match: 0 })).toBe('match_not_ready');
  });

  it('takes the title back with an undo', () => {
    const { players, host, beat, seen } = club(2);
    host(KNOCKOUT);
    beat(...players);
    host({ type: 'rewind.undo' });

    expect(seen()).toMatchObject({ tournament: { champion: null }, season: { battles: [] } });
  });

  it('takes the title back when the skill that won it is refused', () => {
    const build = { skills: [{ name: 'Feint', stat: 'physAtk', ranks: 10 }] };
    const { table, players, host, start, seen } = club(2, { build });
    const [ada, bo] = players;
    host(KNOCKOUT);
    start(ada, bo);
    host({ type: 'turn.reorder', order: [ada.id, bo.id] });
    host({ type: 'health.set', character: bo.id, health: 18 });
    bo.pin('defend');
    ada.move(strike(bo, 'Feint'), [6, 1, 1, 1, 10, 10]);
    expect(seen().tournament.champion).toBe(ada.id);

    host({ type: 'skill.judge', character: ada.id, skill: 'Feint', suits: false });
    expect(seen().tournament).toMatchObject({
      champion: null,
      entrants: [{ wins: 0 }, { losses: 0 }],
    });
    expect(seen().season.records[ada.id]).toMatchObject({ wins: 0, titles: 0 });
    expect(table.feed().find(({ milestone }) => milestone === 'reward').voided).toBe(true);
  });
});

describe('the standings', () => {
  it('keep wins, losses, head to head and where each replay begins', () => {
    const { table, players, host, fell, seen } = club(3);
    const [ada, bo, cy] = players;
    duel(ada, bo);
    fell(bo);
    host({ type: 'sheets.accept', characters: players.map(({ id }) => id) });
    host({ type: 'fight.start' });
    fell(ada, bo);

    const { records, battles } = seen().season;
    expect(records[ada.id]).toMatchObject({ wins: 1, losses: 1, beat: { [bo.id]: 1 } });
    expect(records[cy.id]).toEqual({ wins: 1, losses: 0, draws: 0, titles: 0, beat: {} });
    expect(battles).toMatchObject([{ duel: ['Ada', 'Bo'] }, { winner: 'Cy', fighters: 3 }]);

    const starts = table.feed().filter(({ mark }) => mark === 'start');
    expect(battles.map(({ replay }) => replay)).toEqual(starts.map(({ id }) => id.split('.')[0]));
  });

  it('list only the latest battles, and count them all', () => {
    const { players, fell, seen } = club(2);
    for (let fought = 0; fought <= BATTLES_LISTED; fought++) {
      duel(...players);
      fell(players[1]);
    }
    expect(seen().season.battles).toHaveLength(BATTLES_LISTED);
    expect(seen().season.records[players[0].id].wins).toBe(BATTLES_LISTED + 1);
  });

  it('lose all trace of a fighter who leaves', () => {
    const { table, players, fell, seen } = club(2);
    const [ada, bo] = players;
    for (const loser of players) {
      duel(ada, bo);
      fell(loser);
    }
    table.send(bo.seat, { type: 'combatants.remove', characters: [bo.id] });

    expect(seen().score).toEqual([{ side: 'Ada', wins: 1 }]);
    expect(seen().season.records).toEqual({
      [ada.id]: { wins: 1, losses: 1, draws: 0, titles: 0, beat: {} },
    });
  });

  it('are emptied by the host, with no vote, and once', () => {
    const { table, players, host, seen } = club(2, { gm: false });
    host(KNOCKOUT);
    table.send(players[0].seat, { type: 'tournament.forfeit', character: players[0].id });
    host({ type: 'season.start' });

    expect(seen().season).toEqual({ number: 2, records: {}, battles: [] });
    expect(table.refusal(table.host, { type: 'season.start' }).reason).toBe('season_is_new');
  });
});

it('a tournament that is called off in mid-match clears the field, and keeps what was fought', () => {
  const { players, host, beat, start, seen } = club(4);
  const [ada, bo, cy, di] = players;
  host(KNOCKOUT);
  beat(ada, di);
  start(bo, cy);

  expect(host({ type: 'tournament.close' }).at(-1).text).toBe('The tournament is called off');
  expect(seen()).toMatchObject({ tournament: null, duel: null, fight: null });
  expect(Object.keys(seen().season.records)).toEqual([ada.id, di.id]);
  expect(Object.values(seen().characters).filter(({ benched }) => benched)).toEqual([]);
});
