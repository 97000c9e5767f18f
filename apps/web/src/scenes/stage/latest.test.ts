import { expect, it } from 'vitest';
import { latestIn } from './latest.ts';

const scene = { kind: 'move', milestone: 'scene', stage: 'clear' };
const said = { kind: 'chat', text: 'Two coins.' };
const rolled = { kind: 'roll', text: 'Mara rolls d20: 7' };

it('keeps whispers and secret rolls off the stage', () => {
  const secrets = [
    { kind: 'whisper', secret: true },
    { kind: 'roll', secret: true },
  ];
  expect(latestIn([scene, said, rolled, ...secrets])).toEqual({ said, rolled });
});

it('starts afresh with a scene, unless that is undone', () => {
  expect(latestIn([said, rolled, scene])).toEqual({});
  expect(latestIn([said, rolled, { ...scene, voided: true }])).toEqual({ said, rolled });
});

it('lets go of the last blow of a fight', () => {
  expect(latestIn([scene, { kind: 'move', by: 'c1' }, { kind: 'move', mark: 'end' }])).toEqual({});
});
