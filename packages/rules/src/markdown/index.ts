export { escapeLine, escapeMarkdown } from './escape.ts';
export { parseMarkdown, type Node } from './parse.ts';
export * from './write.ts';
