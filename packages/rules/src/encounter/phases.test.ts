import { LIMITS } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { Ring, sheetOf } from './testing/ring.ts';

const rats = (count) => [{ sheet: sheetOf('Rat', 8), count }];
const PHASES = [
  { at: 30, line: 'Enough!', sheet: sheetOf('Risen King', 2) },
  { at: 60, line: 'To me!', reinforcements: rats(2) },
];
const king = (phases = PHASES) => ({ ...sheetOf('King'), boss: true, ...(phases && { phases }) });

/** Ann acts first, then any rats, then Bo, and the King last. He has 10 health. */
function court(group = {}) {
  const ring = new Ring();
  ring.player('Ann', 9);
  ring.player('Bo', 5);
  ring.foe('King', 1, { sheet: king(), ...group });
  ring.rule({ type: 'fight.start' });
  return ring;
}
const texts = (entries) => entries.map(({ text }) => text);
const phaseOf = (ring, name) => ring.table.view().game.characters[ring.named(name).id].phase;

describe('a phase', () => {
  it('begins at its share of health, and its reinforcements take their places at once', () => {
    const ring = court();
    expect(texts(ring.hit('Ann', 'King', 4)).slice(0, 2)).toEqual([
      'King enters phase 2: “To me!”',
      'Rat and Rat 2 join',
    ]);
    expect(ring.turn).toMatch(/^1: Rat/);
    expect(ring.named('Rat')).toMatchObject({ side: 'Foes', banded: true, foe: true });
    expect(phaseOf(ring, 'King')).toEqual({ number: 2, line: 'To me!' });
  });

  it('does not begin a point earlier', () => {
    const ring = court();
    expect(ring.hit('Ann', 'King', 3)).toEqual([]);
  });

  it('follows the one before it, when a blow crosses two', () => {
    const ring = court();
    const told = texts(ring.hit('Ann', 'King', 7)).filter((text) => text.includes('phase'));
    expect(told).toEqual([
      'King enters phase 2: “To me!”',
      'King enters phase 3 as Risen King: “Enough!”',
    ]);
    expect(ring.named('Risen King')).toMatchObject({ lost: 7, sheet: { speed: 2, boss: true } });
  });

  it('is passed over by a blow that kills', () => {
    const ring = court();
    expect(texts(ring.hit('Ann', 'King', 10))).toEqual(['Victory: Party']);
  });

  it('lasts through healing, and does not begin twice', () => {
    const ring = court();
    ring.on(['King'], 'health.damage', { amount: 4 });
    ring.on(['King'], 'health.heal', { amount: 4 });
    expect(texts(ring.on(['King'], 'health.damage', { amount: 4 }))).toEqual([
      'King takes 4 damage',
    ]);
    expect(phaseOf(ring, 'King').number).toBe(2);
    expect(ring.order).toHaveLength(5);
  });

  it('begins when the GM types over a secret health', () => {
    const ring = court();
    ring.rule({ type: 'health.set', character: ring.named('King').id, health: 6 });
    expect(texts(ring.table.feed())).toContain('King enters phase 2: “To me!”');
    expect(ring.turn).toBe('1: Ann');
  });

  it('waits for an open prompt', () => {
    const ring = court();
    expect(ring.hit('Ann', 'King', 4, true)).toEqual([]);
    expect(ring.table.lapse()[0].text).toBe('King enters phase 2: “To me!”');
  });

  it('is each copy’s own', () => {
    const ring = court({ count: 3 });
    ring.on(['King', 'King 3'], 'health.damage', { amount: 4 });
    expect(['King', 'King 2', 'King 3'].map((name) => phaseOf(ring, name)?.number)).toEqual([
      2,
      undefined,
      2,
    ]);
    expect(ring.order.filter((name) => name.startsWith('Rat'))).toHaveLength(4);
  });

  it('brings as many as the table has room for, whoever is in hiding', () => {
    const ring = court();
    ring.foe('Guard', 0, { count: LIMITS.characters - 5 });
    ring.foe('Spy', 0, { hidden: true });
    ring.foe('Page', 0);
    const [, began, joined] = ring.on(['King'], 'health.damage', { amount: 4 });
    expect(began.detail).toEqual(['The table is full, so 1 of its reinforcements stay away']);
    expect(joined.text).toBe('Rat joins');
  });

  it('is taken back by an undo, and the log replays to the same state', () => {
    const ring = court();
    const before = ring.table.state;
    ring.hit('Ann', 'King', 7);
    const after = ring.table.state;
    ring.table.reload();
    expect(ring.table.state).toEqual(after);

    ring.rule({ type: 'rewind.undo' });
    expect(ring.table.state).toEqual(before);
  });

  it('is for foes alone', () => {
    const ring = new Ring();
    const seat = ring.player('Ann');
    const edit = { type: 'sheet.edit', character: ring.named('Ann').id, sheet: king() };
    for (const command of [{ type: 'combatant.join', sheet: king() }, edit]) {
      expect(ring.table.refusal(seat, command).reason).toBe('phases_need_foe');
    }
  });

  it('is refused if it holds too much', () => {
    const ring = new Ring();
    const horde = Array(100).fill({ sheet: sheetOf('R'.repeat(LIMITS.name)) });
    const sheet = king([1, 2, 3, 4, 5].map((at) => ({ at, reinforcements: horde })));
    const refusal = ring.table.refusal(ring.table.host, { type: 'foes.add', foes: [{ sheet }] });
    expect(refusal.reason).toBe('phases_too_large');
  });
});

describe('phases to come', () => {
  it.each([{ banded: false }, {}, { veiled: true }])('change no byte that others get: %o', (to) => {
    const [plain, phased] = [king(null), king()].map((sheet) => {
      const ring = court({ sheet, ...to });
      const { id } = ring.named('King');
      ring.hit('Ann', 'King', 3);
      ring.rule({ type: 'sheet.edit', character: id, sheet: { ...sheet, speed: 2 } });
      const phases = sheet.phases?.slice(1);
      ring.rule({ type: 'sheet.edit', character: id, sheet: { ...sheet, speed: 2, phases } });
      return [ring.table.bytes(), ring.table.bytes(ring.seatOf('Ann'))];
    });
    expect(phased).toEqual(plain);
  });

  it('wait for a hidden boss to come out', () => {
    const ring = Ring.fight({ Ann: 9 }, { Guard: 3 });
    const before = ring.table.bytes();
    ring.foe('King', 1, { sheet: king(), hidden: true });
    ring.on(['King'], 'health.damage', { amount: 4 });
    expect(ring.table.bytes()).toBe(before);

    const told = texts(ring.on(['King'], 'combatants.set', { to: { hidden: false } }));
    expect(told).toContain('King enters phase 2: “To me!”');
  });

  it('are open to everybody where there is no GM', () => {
    const ring = new Ring({ gm: false });
    ring.player('Ann');
    ring.foe('King', 1, { sheet: king() });
    const [vote] = Object.values(ring.table.view().table.votes);
    expect(vote.detail.join()).toContain('At 60%, its line: “To me!”');

    ring.table.send(ring.seatOf('Ann'), { type: 'vote.cast', vote: vote.id, ballot: true });
    const { id } = ring.named('King');
    expect(ring.table.view().game.characters[id].sheet.phases).toEqual(PHASES);
  });
});
