import { expect, it } from 'vitest';
import { ALOUD, voiceAfter, voicesAt } from './voices.ts';

it('offers the GM each person once, and no hidden character', () => {
  const characters = {
    c1: { id: 'c1', name: 'Ogre', owner: null },
    k1: { id: 'k1', name: 'Lurker', owner: null, hidden: true },
  };
  const viewer = { seat: 's1', gm: true, tableHasGm: true };
  const people = { k2: { id: 'k2', name: 'Ferryman' }, k3: { id: 'k3', name: 'Ogre' } };
  const table = { view: { characters }, viewer, seats: {}, settings: { people } };

  expect(voicesAt(table).map(({ label }) => label)).toEqual([
    'Say to everybody',
    'Speak as Ogre',
    'Speak as Ferryman',
  ]);
});

it('speaks as a person until they leave the scene, and as one who was never in it', () => {
  const ferryman = { id: 'k2', name: 'Ferryman' };
  const voicesWith = (present) =>
    voicesAt({
      view: { characters: {}, scene: { people: present } },
      viewer: { seat: 's1', gm: true, tableHasGm: true },
      seats: {},
      settings: { people: { k2: ferryman } },
    });
  const [away, here] = [voicesWith([]), voicesWith([ferryman])];
  const offStage = away.at(-1);
  expect(voiceAfter(offStage, away)).toBe(offStage);

  const onStage = voiceAfter(offStage, here);
  expect(voiceAfter(onStage, here).label).toBe('Speak as Ferryman');
  expect(voiceAfter(onStage, away)).toBe(ALOUD);
});
