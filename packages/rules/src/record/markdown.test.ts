import type { FeedEntry } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { escapeMarkdown } from '../markdown/index.ts';
import { feedWriter } from './markdown.ts';

describe('Markdown', () => {
  it.each([
    ['Vex hits for 14!', 'Vex hits for 14!'],
    ['*so* `very` ~~bold~~', '\\*so\\* \\`very\\` \\~\\~bold\\~\\~'],
    ['![x](y) <img src=x> &amp;', '!\\[x\\](y) \\<img src=x\\> \\&amp;'],
    ['# Title\n\n    - item\r\n1. one\n===', '\\# Title  \n\\- item  \n1\\. one  \n\\==='],
    ['a | b \\', 'a \\| b \\\\'],
  ])('keeps %j as text', (typed, written) => {
    expect(escapeMarkdown(typed)).toBe(written);
  });

  it('writes a feed as a list under each day', () => {
    const at = Date.UTC(2027, 0, 2, 23, 59);
    const entries: FeedEntry[] = [
      { id: 'a', at, kind: 'move', text: 'Round 1', mark: 'round' },
      { id: 'b', at, kind: 'move', text: 'Vex hits', detail: ['4 + 9 = 13'], voided: true },
      {
        id: 'c',
        at: at + 60_000,
        kind: 'whisper',
        speaker: 'M_',
        text: 'Psst\n- hi',
        secret: true,
      },
    ];

    expect(entries.map(feedWriter()).join('').split('\n')).toEqual([
      '',
      '## 2027-01-02 (UTC)',
      '',
      '- `23:59` **Round 1**',
      '- `23:59` ~~Vex hits~~ (undone)',
      '  - 4 + 9 = 13',
      '',
      '## 2027-01-03 (UTC)',
      '',
      '- `00:00` **M\\_**: Psst  ',
      '  \\- hi (secret)',
      '',
    ]);
  });
});
