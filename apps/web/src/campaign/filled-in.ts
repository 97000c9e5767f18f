import type { Reward } from '@roundkeeper/rules/campaign';

/** What a form's reward comes to without its blank rows, if anything. */
export function filledIn({ items: rows, coins }: Reward): Reward | undefined {
  const items = rows
    .filter(({ name, note }) => name.trim() || note)
    .map(({ name, count, note }) => ({ name, count, ...(note && { note }) }));
  return items.length > 0 || coins > 0 ? { items, coins } : undefined;
}
