import { expect, it } from 'vitest';
import { compose } from './compose.ts';

const aloud = { type: 'chat.say' } as const;
const players = [
  { id: 'a', name: 'Red' },
  { id: 'b', name: 'Red Fox' },
];

it('says a plain line in the chosen voice', () => {
  expect(compose(' Kneel. ', { type: 'chat.say', as: 'vex' })).toEqual({
    type: 'chat.say',
    as: 'vex',
    text: 'Kneel.',
  });
});

it.each(['/roll 2d6', '/r 2d6', '/Roll  2d6 ', '/r2d6'])('rolls for "%s"', (line) => {
  expect(compose(line, aloud)).toEqual({ type: 'dice.roll', notation: '2d6', secret: false });
});

it('keeps a roll secret when asked to, or when whispering', () => {
  expect(compose('/secret d20', aloud)).toMatchObject({ secret: true });
  expect(compose('/roll d20', { type: 'chat.whisper' })).toMatchObject({ secret: true });
});

it('whispers to the longest name that fits', () => {
  expect(compose('/w red fox run', aloud, players)).toMatchObject({ to: 'b', text: 'run' });
  expect(compose('/w Red run', aloud, players)).toMatchObject({ to: 'a', text: 'run' });
});

it('sends no whisper whose listener is in doubt', () => {
  expect(compose('/w Blue run', aloud, players)).toMatch(/player’s name/);
  expect(compose('/w Red run', aloud, [...players, { id: 'c', name: 'red' }])).toMatch(
    /Two players/,
  );
});

it('never says a mistyped command aloud', () => {
  expect(compose('/wisper I took the ring', aloud)).toMatch(/no \/wisper command/);
});
