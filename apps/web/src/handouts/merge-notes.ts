/** My notes, followed by whatever lines another GM has written since I began to edit `base`. */
export function mergeNotes(base: string, mine: string, theirs: string): string {
  const known = new Set([...base.split('\n'), ...mine.split('\n')]);
  const added = theirs.split('\n').filter((line) => line.trim() !== '' && !known.has(line));

  return added.length === 0 ? mine : [mine.trimEnd(), '', ...added].join('\n');
}
