import { isBlock, parseMarkdown, type Element, type Node } from './parse.ts';
import { escapeInline, escapeLineStarts } from './escape.ts';

const AROUND = { em: '*', strong: '**', s: '~~' };

/**
 * A person's Markdown, written out again for a file or another program. It keeps what the page
 * shows, and whatever another reader might take for HTML or a picture is escaped.
 */
export function safeMarkdown(text: string): string {
  return blocks(parseMarkdown(text));
}

/** The words of a person's Markdown, without its signs. */
export function withoutMarkdown(text: string): string {
  return wordsOf(parseMarkdown(text));
}

function wordsOf(nodes: Node[]): string {
  const words = nodes.map((node) => (typeof node === 'string' ? node : wordsOf(node.children)));
  return words.join(nodes.some(isBlock) ? '\n' : '');
}

function blocks(nodes: Node[]): string {
  return nodes.map(write).join('\n\n');
}

function inline(nodes: Node[]): string {
  // A `!` before a link would make a picture of it. In text, a `[` has been escaped.
  return nodes.map(write).join('').replaceAll('![', '\\![');
}

function write(node: Node): string {
  if (typeof node === 'string') return escapeInline(node);

  const { tag, children, href = '' } = node;
  switch (tag) {
    case 'p':
      return escapeLineStarts(inline(children)).replaceAll('\n', '  \n');
    case 'heading':
      return `#### ${inline(children)}`;
    case 'blockquote':
      return blocks(children).replace(/^/gm, '> ');
    case 'ul':
    case 'ol':
      return list(node);
    case 'li':
      return blocks(children);
    case 'a':
      return `[${inline(children)}](<${href}>)`;
    default:
      return AROUND[tag] + inline(children) + AROUND[tag];
  }
}

function list({ children, start }: Element): string {
  const items = children.map((item, place) => {
    const bullet = start === undefined ? '- ' : `${start + place}. `;
    return bullet + write(item).replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`);
  });
  return items.join('\n');
}
