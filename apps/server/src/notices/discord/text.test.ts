import { describe, expect, it } from 'vitest';
import { WEBHOOK, WEBHOOK_TOKEN } from '../testing.ts';
import { readAddress, readUser } from './address.ts';
import { asText, linesOfEntry, MESSAGE_LENGTH } from './lines.ts';

describe('a pasted address', () => {
  const POSTED_TO = `https://discord.com/api/v10/webhooks/123456789012345678/${WEBHOOK_TOKEN}?wait=true`;

  it.each([
    WEBHOOK,
    ` ${WEBHOOK}/\n`,
    `<${WEBHOOK}>`,
    `${WEBHOOK}/github`,
    `${WEBHOOK}/slack?wait=false`,
    WEBHOOK.replace('discord.com', 'discordapp.com'),
    WEBHOOK.replace('discord.com', 'canary.discord.com'),
    WEBHOOK.replace('discord.com', 'PTB.discord.com'),
    WEBHOOK.replace('/api/', '/api/v9/'),
  ])('is read: %s', (pasted) => {
    expect(readAddress(pasted)).toBe(POSTED_TO);
  });

  it('keeps its thread', () => {
    const thread = 'thread_id=987654321098765432';
    expect(readAddress(`${WEBHOOK}?${thread}`)).toBe(`${POSTED_TO}&${thread}`);
  });

  it.each([
    '',
    'https://discord.com/channels/123456789012345678/123456789012345678',
    'https://discord.gg/abcdef',
    WEBHOOK.replace('https', 'http'),
    WEBHOOK.replace('discord.com', 'discord.com.example.test'),
    WEBHOOK.replace('discord.com', 'discord.com@example.test'),
    WEBHOOK.replace('discord.com', 'discord.com:8443'),
    `${WEBHOOK}/../../../users/@me`,
    `${WEBHOOK}/messages/1`,
    `${WEBHOOK}?thread_id=general`,
  ])('is refused: %s', (pasted) => {
    expect(() => readAddress(pasted)).toThrow(/not the address/);
  });
});

it('reads a user’s id, alone or in a mention, and nothing else', () => {
  const id = '111111111111111111';
  expect([` ${id} `, `<@${id}>`, `<@!${id}>`].map(readUser)).toEqual([id, id, id]);
  for (const other of ['@everyone', 'mara#1234', `<@&${id}>`, '12']) {
    expect(() => readUser(other)).toThrow(/user ID/);
  }
});

it.each([
  ['Vex hits the Bone-Knight (again): 14.', 'Vex hits the Bone-Knight (again): 14.'],
  ['@everyone <@1> <@&2> <#3>', '@\u200beveryone \\<@\u200b1\\> \\<@\u200b&2\\> \\<\\#3\\>'],
  ['*a* _b_ ~c~ ||d|| `e` \\', '\\*a\\* \\_b\\_ \\~c\\~ \\|\\|d\\|\\| \\`e\\` \\\\'],
  ['[here](https://example.test)', '\\[here\\](https\\://example\\.test)'],
  [':skull: <t:0:R>', '\\:skull: \\<t\\:0\\:R\\>'],
  ['a\n# big\r\n> quote', 'a \\# big \\> quote'],
  ['  -# small', '\\-\\# small'],
  ['1. first', '1\\. first'],
])('keeps %j as text', (words, escaped) => {
  expect(asText(words)).toBe(escaped);
});

it('posts a recap’s words under its title', () => {
  const recap = { kind: 'table', milestone: 'evening', text: 'Evening 2 ends' };
  expect(linesOfEntry({ ...recap, body: '## The Tomb\n\nWe *won*.' })).toEqual([
    { text: '**Evening 2 ends**' },
    { text: '> The Tomb' },
    { text: '> We won.' },
  ]);
});

it.each(['*', '@', '🎲', '🎲 ', 'word '])('breaks a long run of %j into lines that fit', (unit) => {
  const text = unit.repeat(5_000);
  const lines = linesOfEntry({ kind: 'move', mark: 'start', text }).map((line) => line.text);

  expect(lines.filter((line) => line.length > MESSAGE_LENGTH || !line.isWellFormed())).toEqual([]);
  expect(lines.join('').replace(/^\*\*|(?<=\\\*|[^\\*])\*\*|[\\\s\u200b]/gu, '')).toBe(
    text.replaceAll(' ', ''),
  );
});
