import MarkdownIt, { type StateInline, type Token } from 'markdown-it';

const BLOCKS = ['p', 'heading', 'blockquote', 'ul', 'ol', 'li'] as const;
const TAGS = [...BLOCKS, 'em', 'strong', 's', 'a'] as const;

/** What people's Markdown can hold. There is no tag for HTML or a picture. */
export interface Element {
  tag: (typeof TAGS)[number];
  children: Node[];
  href?: string;
  /** The number of a list's first item. */
  start?: number;
}
/** A line break is a `\n` in text. */
export type Node = string | Element;

/** Text nested deeper than this is shown as it was typed, since the parser would drop some of it. */
const DEEPEST = 16;

const parser = new MarkdownIt('zero', { linkify: true }).enable([
  ...['heading', 'blockquote', 'list'],
  ...['emphasis', 'strikethrough', 'link', 'linkify', 'escape', 'newline'],
]);
parser.validateLink = (address) => /^(https?:\/\/|mailto:)/i.test(address);
// Without these, the missing space in "He fell.It was dark" would make a link.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
parser.inline.ruler.before('emphasis', 'times', timesSign);

/** The stars in `2*3 + 1d6*10` are sums, and not emphasis. */
function timesSign(state: StateInline, silent: boolean): boolean {
  const around = state.src.slice(Math.max(state.pos - 1, 0), state.pos + 3);
  if (state.src[state.pos] !== '*' || !/^[\d)]\*(\(|d?\d)/.test(around)) return false;

  if (!silent) state.pending += '*';
  state.pos += 1;
  return true;
}

/** A person's text as a tree, in time that grows only with its length. */
export function parseMarkdown(text: string): Node[] {
  const root: Node[] = [];
  const open = [root];

  for (const token of parser.parse(text, {}).flatMap((block) => block.children ?? block)) {
    const siblings = open.at(-1) ?? root;
    if (token.nesting === 1) {
      if (open.length > DEEPEST) return [{ tag: 'p', children: [text] }];
      const element = elementOf(token);
      siblings.push(element);
      open.push(element.children);
    } else if (token.nesting === -1) {
      open.pop();
    } else if (token.tag === 'br') {
      siblings.push('\n');
    } else if (token.content !== '') {
      siblings.push(token.content);
    }
  }
  return root;
}

function elementOf(token: Token): Element {
  const tag = TAGS.find((known) => known === token.tag) ?? 'heading';
  const element: Element = { tag, children: [] };
  if (tag === 'a') element.href = String(token.attrGet('href'));
  if (tag === 'ol') element.start = Number(token.attrGet('start') ?? 1);
  return element;
}

export function isBlock(node: Node): boolean {
  return typeof node !== 'string' && BLOCKS.some((tag) => tag === node.tag);
}
