import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { parseMarkdown, safeMarkdown, withoutMarkdown } from './index.ts';

const element =
  (tag, more = {}) =>
  (...children) => ({ tag, children, ...more });
const [p, em, strong, li] = ['p', 'em', 'strong', 'li'].map((tag) => element(tag));

it('reads emphasis, line breaks, lists, quotes and links', () => {
  const text = '*Cold* and\n**dark**\n\n3. rope\n\n> [map](https://example.org/a)';

  expect(parseMarkdown(text)).toEqual([
    p(em('Cold'), ' and', '\n', strong('dark')),
    element('ol', { start: 3 })(li(p('rope'))),
    element('blockquote')(p(element('a', { href: 'https://example.org/a' })('map'))),
  ]);
});

it.each([
  '<b>bold</b> <img src=x onerror=alert(1)> &amp;',
  '[tap](javascript:alert(1)) [in](/api/sessions) [out](//example.org)',
  '2*3 and 1d6*10, or (1+2)*d4*(3)',
  'He fell.It was dark',
  `${'>'.repeat(30)} deep`,
])('shows %j as it was typed', (text) => {
  expect(parseMarkdown(text)).toEqual([p(text)]);
});

it('shows a picture from elsewhere as a link, here and in a file', () => {
  const text = '![map](https://example.org/map.png)';

  expect(parseMarkdown(text)).toEqual([
    p('!', element('a', { href: 'https://example.org/map.png' })('map')),
  ]);
  expect(safeMarkdown(text)).toBe('\\![map](<https://example.org/map.png>)');
});

it('writes out again what it read', () => {
  const text = '# Day 1\nWe *ran*\nand hid.\n\n- rope\n  - 10 ft\n- oil\n\n> a\n>\n> b';

  expect(safeMarkdown(text)).toBe(
    '#### Day 1\n\nWe *ran*  \nand hid.\n\n- rope\n\n  - 10 ft\n- oil\n\n> a\n> \n> b',
  );
  expect(withoutMarkdown(text)).toBe('Day 1\nWe ran\nand hid.\nrope\n10 ft\noil\na\nb');
});

it('gives a reader that allows everything no HTML, picture or script', () => {
  const lenient = new MarkdownIt({ html: true });
  lenient.validateLink = () => true;
  const pieces = [
    ...'*_[]()<>!\\`\n -#:&',
    '<b>',
    '(https://a.b/c>)',
    '(javascript:x)',
    '[a]',
    'x',
  ];

  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), (text) => {
      expect(lenient.render(safeMarkdown(text))).not.toMatch(/<b>|<img|href="(?!https:)/);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});
