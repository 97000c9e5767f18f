import { expect, it } from 'vitest';
import { dueFromHiding, faceOff, lineUp, sidesOf, upNext } from './order.ts';

const characters = {
  ann: { id: 'ann', initiative: 30, side: 'Party', owner: 'one' },
  bog: { id: 'bog', initiative: 20, side: 'Foes', owner: null, foe: true, down: true },
  cat: { id: 'cat', initiative: 10, side: 'Rivals', owner: 'two' },
  imp: { id: 'imp', initiative: 25, side: 'Foes', owner: null, foe: true, hidden: true },
};
const at = (active, imp = characters.imp) => ({
  characters: { ...characters, imp },
  fight: { order: ['ann', 'bog', 'cat'], active },
});
const ids = (combatants) => combatants.map(({ id }) => id);

it('shows the hidden where they would act', () => {
  expect(ids(lineUp(at('ann')))).toEqual(['ann', 'imp', 'bog', 'cat']);
});

it('says that one is due when its place has just come', () => {
  expect(ids(dueFromHiding(at('ann')))).toEqual([]);
  expect(ids(dueFromHiding(at('cat')))).toEqual(['imp']);
});

it('says that the slowest is due as the next round begins', () => {
  const slow = { ...characters.imp, initiative: 1 };
  const view = at('ann', slow);
  expect(ids(dueFromHiding({ ...view, fight: { ...view.fight, round: 1 } }))).toEqual([]);
  expect(ids(dueFromHiding({ ...view, fight: { ...view.fight, round: 2 } }))).toEqual(['imp']);
});

it('finds who is next, past the fallen and into the next round', () => {
  expect([upNext(at('ann')), upNext(at('cat'))]).toEqual(['cat', 'ann']);
});

it("puts the viewer's side first and the foes last", () => {
  const sides = sidesOf(Object.values(characters), 'two');
  expect(sides.map(({ name }) => name)).toEqual(['Rivals', 'Party', 'Foes']);
});

it('keeps foes on the far wing before any player has come', () => {
  const { near, far } = faceOff(sidesOf([characters.bog, characters.imp], null));
  expect([near.length, far.length]).toEqual([0, 1]);
});

it('faces a player with every rival, and parts them evenly for an onlooker', () => {
  const rivals = ['a', 'b', 'c', 'd'].map((id) => ({ id, side: id, owner: id }));
  const wings = (seat) => {
    const { near, far } = faceOff(sidesOf(rivals, seat));
    return [near, far].map((wing) => wing.map(({ name }) => name).join(''));
  };
  expect(wings('c')).toEqual(['c', 'abd']);
  expect(wings(null)).toEqual(['ab', 'cd']);
});
