import type { Answer } from '@roundkeeper/client';

/** My notes, followed by whatever lines another GM has written since I began to edit `base`. */
export function mergeNotes(base: string, mine: string, theirs: string): string {
  const known = new Set([...base.split('\n'), ...mine.split('\n')]);
  const added = theirs.split('\n').filter((line) => line.trim() !== '' && !known.has(line));

  return added.length === 0 ? mine : [mine.trimEnd(), '', ...added].join('\n');
}

interface Notebook {
  /** The notes as this page last heard of them. */
  read(): string;
  write(text: string, base: string): Promise<Answer>;
}

/** Saves an edit of `base`, merging again whenever another GM's save gets there first. */
export async function saveNotes(
  notebook: Notebook,
  base: string,
  mine: string,
): Promise<{ answer: Answer; text: string }> {
  const theirs = notebook.read();
  const text = mergeNotes(base, mine, theirs);
  const answer = await notebook.write(text, theirs);

  const wasOvertaken = !answer.ok && answer.code === 'stale' && notebook.read() !== theirs;
  return wasOvertaken ? saveNotes(notebook, base, mine) : { answer, text };
}
