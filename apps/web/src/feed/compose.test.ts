import { expect, it } from 'vitest';
import { compose } from './compose.ts';
import { listenersAt } from './voices.ts';

const NAMES = ['Dana', 'Wren', 'Ann', 'Ann Marie', 'José', 'Theodore'];
const seats = Object.fromEntries(
  NAMES.map((name) => [name, { id: name, name, gm: name === 'Dana' }]),
);
const view = { characters: { c1: { name: 'Vex the Red', owner: 'José' } } };

function writer(seat, { voice = { type: 'chat.say' }, tableHasGm = true } = {}) {
  const viewer = { seat, gm: seats[seat].gm, tableHasGm };
  return { voice, gm: viewer.gm, listeners: listenersAt({ view, viewer, seats }) };
}
const [gm, wren] = [writer('Dana'), writer('Wren')];
const whispering = writer('Wren', { voice: { type: 'chat.whisper' } });

it('says plain lines in the chosen voice', () => {
  const voice = { type: 'chat.say', as: 'vex' };
  expect(compose(' Kneel.\nNow. ', { ...wren, voice })).toEqual({
    command: { ...voice, text: 'Kneel.\nNow.' },
  });
});

it.each([
  '...well',
  '. R is for Rogue',
  '!!',
  '・リンゴ',
  'and/or',
  'It is in\n/usr/bin',
  '"/w" whispers',
])('takes %j for speech', (text) => {
  expect(compose(text, wren).command).toEqual({ type: 'chat.say', text });
});

it.each(['/roll 2d6', '/r 2d6', '/Roll  2d6 ', '/r2d6', '／ｒ　2d6', '!roll 2d6'])(
  'rolls for "%s"',
  (line) => {
    expect(compose(line, wren).command).toEqual({
      type: 'dice.roll',
      notation: '2d6',
      secret: false,
    });
  },
);

it('keeps a roll secret when asked to, or when whispering', () => {
  expect(compose('/secret d20', wren).command).toMatchObject({ secret: true });
  expect(compose('/roll d20', whispering).command).toMatchObject({ secret: true });
});

it.each([
  '/w',
  '／ｗ',
  '\u200b/w',
  '\u202a \ufeff/W',
  '\\w',
  '∕w',
  '⁄whisper',
  '・ｗ',
  '/ w',
  '\n/w',
])('whispers to the GM for %j', (start) => {
  expect(compose(`${start} I steal the gem`, wren)).toEqual({
    command: { type: 'chat.whisper', text: 'I steal the gem' },
    route: { label: 'Whisper to the GM', secret: true },
  });
});

it.each([
  ['/wisper I took the ring', /no \/wisper command/],
  ['/ц I took the ring', /no \/ц command/],
  ['/w\u200bisper I took the ring', /no \/wisper command/],
  ['//w I took the ring', /Try \/roll/],
  ['Fine.\n/w I took the ring', /\/w line by itself/],
  ['/roll d20\n/w I took the ring', /\/w line by itself/],
  ['/w Ann: hello\n/w José she lies', /\/w line by itself/],
  ['x'.repeat(2_400), /2,000 characters. Cut 400/],
])('sends nothing for %j', (line, problem) => {
  expect(compose(line, wren).problem).toMatch(problem);
  expect(compose(line, wren).command).toBeUndefined();
});

it.each([
  ['/w ann run', 'Ann', 'run'],
  ['/w @Ann, run', 'Ann', 'run'],
  ['/w ＡＮＮ　run', 'Ann', 'run'],
  ['/w Ann: marie is the traitor', 'Ann', 'marie is the traitor'],
  ['/w Ann Marie: run', 'Ann Marie', 'run'],
  ['/w “Ann Marie” run', 'Ann Marie', 'run'],
  ['/w gm Ann lies', undefined, 'Ann lies'],
  ['/w Dana Ann lies', undefined, 'Ann lies'],
])('knows whom "%s" is for', (line, to, text) => {
  expect(compose(line, wren).command).toEqual({ type: 'chat.whisper', to, text });
});

it('tells a player, and not the GM, that the GM reads it too', () => {
  expect(compose('/w Ann run', wren).route.label).toBe('Whisper to Ann (the GM reads it too)');
  expect(compose('/w Ann run', gm).route.label).toBe('Whisper to Ann');
});

it.each([
  ['/w Ann marie lies', gm, ['/w Ann: marie lies', '/w Ann Marie: lies']],
  ['/w Ann Marei lies', gm, ['/w Ann: Marei lies', '/w Ann Marie: lies']],
  ['/w Wern run', gm, ['/w Wren: run']],
  ['/w Blue run', gm, NAMES.slice(1).map((name) => `/w ${name}: Blue run`)],
  ['/w Ana hi', wren, ['/w Ann: hi', '/w Ann Marie: hi', '/w the GM: Ana hi']],
  ['/w jose hi', wren, ['/w José: hi', '/w the GM: jose hi']],
  ['/w Theo hi', wren, ['/w Theodore: hi', '/w the GM: Theo hi']],
  ['/w Vex hi', wren, ['/w José: hi', '/w the GM: Vex hi']],
])('asks whom "%s" is for, and each answer settles it', (line, asker, lines) => {
  const { command, choices } = compose(line, asker);

  expect(command).toBeUndefined();
  expect(choices.map((choice) => choice.line)).toEqual(lines);
  for (const choice of choices) {
    expect(compose(choice.line, asker).route.label).toContain(`Whisper to ${choice.name}`);
  }
});

it('has no whispers without a GM', () => {
  expect(compose('/w Ann run', writer('Wren', { tableHasGm: false })).problem).toMatch(
    /without a GM/,
  );
});

it('sends /me in the chosen voice, and asks for a deed if there is none', () => {
  const voice = { type: 'chat.say', as: 'vex' };
  expect(compose('／Me  bows', { ...wren, voice }).command).toEqual({ ...voice, text: '/me bows' });
  expect(compose('/w Ann: /me winks', wren).command).toMatchObject({ text: '/me winks' });
  expect(compose('/me', wren).problem).toMatch(/Say what you do/);
  expect(compose('/me bows\n/w Ann: psst', wren).command).toBeUndefined();
});
