import { expect, it } from 'vitest';
import { typedWords } from './typed-words.ts';

it.each([
  [{ type: 'chat.whisper', to: ['s2'], text: 'ok' }, ['ok']],
  [{ type: 'attack', by: 'c1', target: 'c2', stat: 'physAtk', step: 4 }, []],
  [{ type: 'sheet.edit', sheet: { name: 'Vex', note: '' }, base: { name: 'Wex' } }, ['Vex']],
])('finds what was typed in %j', (command, words) => {
  expect(typedWords(command)).toEqual(words);
});
