import { isRefusal, patchesOf } from '@roundkeeper/protocol';
import { seededDice, sumOf } from '@roundkeeper/rules/dice';
import { GAMES } from '@roundkeeper/rules/games';
import { checkEvent } from '@roundkeeper/rules/record';
import { afterRow, narrateRow, updateFor, viewOf } from '@roundkeeper/rules/session';
import { isTableEvent } from '@roundkeeper/rules/table';
import { PROBES, TestTable } from '@roundkeeper/rules/testing';
import { applyPatches, enablePatches } from 'immer';
import { describe, expect, it } from 'vitest';
import { openLog, SessionLog } from '../log/index.ts';
import { openStore } from '../store/index.ts';
import { scratchStorage } from '../store/testing.ts';

enablePatches();

const plain = (value) => JSON.parse(JSON.stringify(value));

/** A demo that the GM and one player play out at random, with an undo now and then. */
function* playOut(game, { seed, houseRules = {}, undoing = true }) {
  const table = new TestTable(game, { opening: 'demo', seed, houseRules });
  const player = table.join('Mara');
  PROBES[game.id].join(table, player);

  const dice = seededDice(seed);
  const below = (sides) => sumOf(dice.roll({ label: '', count: 1, sides })) - 1;

  while (table.actions(table.host).length > 0) {
    const seat = table.actions(player).length > 0 && below(2) === 0 ? player : table.host;
    const actions = table.actions(seat);
    const undo = undoing && below(40) === 0 && table.view(table.host).canUndo;
    const [sender, command] = undo
      ? [table.host, { type: 'rewind.undo' }]
      : [seat, actions[below(actions.length)].command];

    const before = table.head;
    const commit = table.attempt(sender, command);
    if (isRefusal(commit)) throw new Error(`Refused ${JSON.stringify(command)}: ${commit.message}`);
    yield { table, player, command, before, commit };
  }
}

/** So many moves, over as many games as that takes, under each set of house rules in turn. */
function* moves(game, count, options) {
  const variants = [{}, ...PROBES[game.id].variants];

  for (let seed = 1, made = 0; ; seed++) {
    let inThisGame = 0;
    const houseRules = variants[(seed - 1) % variants.length];
    for (const move of playOut(game, { seed, houseRules, ...options })) {
      yield move;
      if (++made === count) return;
      if (++inThisGame === 300) break;
    }
    expect(inThisGame, 'moves in a demo').toBeGreaterThan(0);
  }
}

describe.each([...GAMES.values()])('$name', (game) => {
  const probe = PROBES[game.id];

  it('describes every house rule, and takes every preset', () => {
    const defaults = game.schemas.rules.parse({});

    expect(Object.keys(game.switches).sort()).toEqual(Object.keys(defaults).sort());
    for (const { rules } of game.presets)
      expect(game.schemas.rules.parse(rules)).toMatchObject(rules);
  });

  it('accepts every listed move, and keeps its invariants and its schemas', () => {
    for (const { table, commit } of moves(game, 2_000)) {
      expect(probe.faults(table.state)).toEqual([]);
      for (const event of plain(commit.row.events)) expect(checkEvent(game, event)).toBeUndefined();

      if (commit.row.seq % 10 !== 0) continue;
      expect(game.schemas.state.parse(plain(table.state))).toEqual(plain(table.state));
    }
  });

  it('comes to an end, and then lists no moves', () => {
    let last;
    for (last of playOut(game, { seed: 1 })) expect(last.commit.row.seq).toBeLessThan(20_000);

    expect(last.table.feed().some(({ mark }) => mark === 'end')).toBe(true);
    expect(last.table.actions(last.player)).toEqual([]);
  });

  it('sends each audience patches that lead to a fresh view', () => {
    for (const { player, before, commit } of moves(game, 300)) {
      for (const audience of ['gm', player, 'public']) {
        const patches = plain(patchesOf(updateFor(commit, audience)?.changes ?? []));
        const patched = applyPatches(plain(viewOf(before, audience)), patches);
        expect(patched).toEqual(plain(viewOf(commit.head, audience)));
      }
    }
  });

  it('comes to the same state and the same entries without its shortcuts', () => {
    const { draftFor, readsAlike, ...slow } = game;

    for (const { before, commit } of moves(game, 500, { undoing: false })) {
      expect(commit.head.session).toEqual(afterRow(slow, before.session, commit.row));
      expect(commit.gm.entries).toEqual(narrateRow(slow, commit.row, 'gm'));
    }
  });

  it('shows the public every open roll, and no secret one', () => {
    for (const { before, commit } of moves(game, 1_000)) {
      const rolls = commit.public?.entries.flatMap((entry) => entry.rolls ?? []) ?? [];
      const [first] = before.session.ledger.drawn;
      const drawn = Array.from({ length: commit.row.drew[0] }, (_, index) => first + index);

      expect(rolls.map(({ n }) => n)).toEqual(expect.arrayContaining(drawn));
      expect(rolls.filter(({ secret }) => secret)).toEqual([]);
    }
  });

  it('shows chances that agree with play', () => {
    const tally = { trials: 0, cameUp: 0, expected: 0, variance: 0 };

    for (const { command, before, commit } of moves(game, 5_000, { undoing: false })) {
      const chance = probe.chance(before.public.game, command);
      if (chance === undefined) continue;
      const cameUp = probe.cameUp(commit.row.events.filter((event) => !isTableEvent(event)));
      if (cameUp === undefined) continue;

      if (chance === 0 || chance === 1) expect(cameUp).toBe(chance === 1);
      tally.trials += 1;
      tally.cameUp += Number(cameUp);
      tally.expected += chance;
      tally.variance += chance * (1 - chance);
    }

    expect(tally.trials).toBeGreaterThan(300);
    expect(Math.abs(tally.cameUp - tally.expected)).toBeLessThan(3.5 * Math.sqrt(tally.variance));
  });

  it('equals a twin that is loaded from the store after each command', async () => {
    const storage = await scratchStorage();
    const store = await openStore(storage);
    const stored = new Map();

    try {
      for (const { table } of moves(game, 250)) {
        const isNew = !stored.has(table);
        if (isNew) stored.set(table, `twin-${stored.size}`);

        const log = new SessionLog(store, stored.get(table), game);
        const packed = table.rows.slice(isNew ? 0 : -1).map((row) => log.codec.packRow(row));
        const rows = packed.map(({ stored }) => stored);
        const content = packed.flatMap(({ content }) => content);
        const record = { id: log.id, game: game.id, secret: '', created: 0, trial: false };
        if (isNew) await store.createSession(record, rows, content);
        else await store.append([{ session: log.id, rows, content }]);

        const twin = await openLog(new SessionLog(store, log.id, game));
        expect(plain(twin)).toEqual(plain(table.head));
      }
    } finally {
      await store.close();
      await storage.remove();
    }
  });
});
