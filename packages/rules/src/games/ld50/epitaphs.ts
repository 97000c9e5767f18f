import { isFields, type FeedEntry } from '@roundkeeper/protocol';

/** Some entries, oldest first, in which each hero's fall reads as their stone does now. */
export function withEpitaphs(entries: readonly FeedEntry[]): FeedEntry[] {
  const told: FeedEntry[] = [];
  for (const entry of entries) {
    const stone = stoneIn(entry);
    const place = stone
      ? told.findLastIndex(({ mark, by }) => mark === 'fall' && by === entry.by)
      : -1;
    const fall = told[place];
    if (stone && fall) told[place] = { ...fall, text: stone };
    else told.push(entry);
  }
  return told;
}

function stoneIn({ data, voided }: FeedEntry): string | undefined {
  const isInscription = !voided && isFields(data) && data.type === 'inscription';
  return isInscription && typeof data.stone === 'string' ? data.stone : undefined;
}
