import type { FeedEntry, Roll } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { Ring } from '../encounter/testing/ring.ts';
import { totalsOf } from './summary.ts';

function move(fields: Partial<FeedEntry>): FeedEntry {
  return { id: '', at: 0, kind: 'move', text: '', ...fields };
}

function d6(n: number, ...faces: number[]): Roll {
  return { label: 'Damage', by: 'vex', sides: 6, faces, seed: 0, n };
}

describe('the summary of a fight', () => {
  it('adds up damage, and leaves out healing and what was undone', () => {
    const fight = totalsOf([
      move({ by: 'vex', impacts: { knight: -14, imp: -3 } }),
      move({ by: 'knight', impacts: { knight: 5 } }),
      move({ by: 'vex', impacts: { knight: -99 }, voided: true }),
      move({ impacts: { vex: -2 } }),
    ]);

    expect(fight.get('vex')).toMatchObject({ dealt: 17, taken: 2 });
    expect(fight.get('knight')).toMatchObject({ dealt: 0, taken: 14 });
  });

  it('charges an amendment to the attack that it changes, and counts its dice once', () => {
    const fight = totalsOf([
      move({ by: 'vex', rolls: [d6(0, 6)], impacts: { knight: -14 } }),
      move({ by: 'vex', rolls: [d6(0, 6)], impacts: { knight: 10 }, amends: true }),
    ]);

    expect(fight.get('vex')).toEqual({ dealt: 4, taken: 0, dice: 1, fortune: 1 });
    expect(fight.get('knight')).toMatchObject({ dealt: 0, taken: 4 });
  });

  it('counts health that was typed over, for whoever may know the number', () => {
    const ring = Ring.fight({ Ann: 2 }, { Bog: 1, Cur: 0 });
    const [ann, bog] = ring.ids('Ann', 'Bog');
    ring.rule({ type: 'health.set', character: ann, health: 3 });
    ring.rule({ type: 'health.set', character: ann, health: 5 });
    ring.rule({ type: 'health.set', character: bog, health: 0 });

    const taken = (seat?: string) =>
      [ann, bog].map((id) => totalsOf(ring.table.feed(seat)).get(id)?.taken);
    expect(taken(ring.table.host)).toEqual([7, 10]);
    expect(taken()).toEqual([7, undefined]);
    expect(ring.table.feed().at(-1)?.text).toBe('Bog is down');
  });

  it('turns luck over for a roll that has to be low', () => {
    const roll = d6(0, 1, 1, 6);
    expect(totalsOf([move({ rolls: [roll] })]).get('vex')?.fortune).toBe(1);
    expect(totalsOf([move({ rolls: [{ ...roll, under: true }] })]).get('vex')?.fortune).toBe(2);
  });
});
