import type { FeedEntry } from '@roundkeeper/protocol';
import { escapeMarkdown, safeMarkdown } from '../markdown/index.ts';

/** Turns a feed into Markdown an entry at a time, under a heading for each day. */
export function feedWriter(): (entry: FeedEntry) => string {
  let lastDay = '';

  return (entry) => {
    const moment = new Date(entry.at).toISOString();
    const [day, time] = [moment.slice(0, 10), moment.slice(11, 16)];
    const heading = day === lastDay ? '' : `\n## ${day} (UTC)\n\n`;
    lastDay = day;

    const lines = [`- \`${time}\` ${indented(headline(entry), '  ')}`];
    if (entry.body) lines.push(safeMarkdown(entry.body).replace(/^/gm, '  > '));
    for (const step of entry.detail ?? []) {
      lines.push(`  - ${indented(escapeMarkdown(step), '    ')}`);
    }
    return `${heading}${lines.join('\n')}\n`;
  };
}

function headline(entry: FeedEntry): string {
  const { text, speaker, mark, voided, amended, secret, rolls } = entry;
  let line = escapeMarkdown(text);
  if (mark && !amended) line = `**${line}**`;
  if (speaker) line = `**${escapeMarkdown(speaker)}**: ${line}`;
  if (voided) line = `~~${line}~~ (undone)`;
  if (amended) line += ' (amended)';
  if (rolls?.some((roll) => roll.typed)) line += ' (dice typed in)';
  return secret ? `${line} (secret)` : line;
}

function indented(text: string, indent: string): string {
  return text.replaceAll('\n', `\n${indent}`);
}
