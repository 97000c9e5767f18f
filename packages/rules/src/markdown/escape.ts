/**
 * Text as Markdown that shows just that text: no emphasis, heading, list, link, table or HTML. It
 * stays one paragraph, in which the lines are kept apart by hard breaks.
 */
export function escapeMarkdown(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line) => escapeLineStarts(escapeInline(line.trim())))
    .filter((line) => line !== '')
    .join('  \n');
}

/** The same on one line, for a heading or an item of a list. */
export function escapeLine(text: string): string {
  return escapeMarkdown(oneLine(text));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

export function escapeInline(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&#$]/g, '\\$&');
}

/** These mean something only at the start of a line. */
export function escapeLineStarts(text: string): string {
  return text.replace(/^[-+=:]/gm, '\\$&').replace(/^(\d+)([.)])/gm, '$1\\$2');
}
