import { expect, it } from 'vitest';
import { netImpacts } from './net-impacts.ts';

const blow = (knight) => ({ kind: 'move', by: 'vex', impacts: knight && { knight } });
const amendment = (knight) => ({ ...blow(knight), amends: true });

function shown(...entries) {
  const feed = entries.map((entry, place) => ({ id: `${place}`, ...entry }));
  return netImpacts(feed.at(-1), feed);
}

it('shows a blow of 14 that was cut to 8 as 8 damage, and not as 6 healed', () => {
  expect(shown(blow(-20), blow(-14), { kind: 'chat', by: 'vex' }, amendment(6))).toEqual({
    knight: -8,
  });
});

it('adds up every amendment that stands', () => {
  const undone = { ...amendment(-30), voided: true };
  expect(shown(blow(-14), amendment(6), undone, amendment(-4))).toEqual({ knight: -12 });
});

it('shows a miss that was made a hit, and none of the blow before it', () => {
  expect(shown(blow(-20), blow(), amendment(-9))).toEqual({ knight: -9 });
});

it('shows nothing for a blow that now misses, or waits for an answer', () => {
  expect(shown(blow(-6), amendment(6))).toEqual({});
});

it('shows nothing if the page no longer has the blow itself', () => {
  expect(shown(amendment(6))).toBeUndefined();
});

it('still shows healing', () => {
  expect(shown(blow(-14), blow(9))).toEqual({ knight: 9 });
});
