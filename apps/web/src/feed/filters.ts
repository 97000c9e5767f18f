import type { FeedEntry } from '@roundkeeper/protocol';

export const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'game', label: 'Game' },
  { value: 'chat', label: 'Chat' },
  { value: 'dice', label: 'Dice' },
] as const;
export type Filter = (typeof FILTERS)[number]['value'];

export function isPlay({ kind }: FeedEntry): boolean {
  return kind === 'move' || kind === 'story';
}

/** Neither an undo nor an amendment has taken back what it says. */
export function stands({ voided, amended }: FeedEntry): boolean {
  return !voided && !amended;
}

export function isTalk({ kind }: FeedEntry): boolean {
  return kind === 'chat' || kind === 'whisper';
}

export function filtered(entries: FeedEntry[], filter: Filter): FeedEntry[] {
  switch (filter) {
    case 'all':
      return entries;
    case 'game':
      return entries.filter(isPlay);
    case 'chat':
      return entries.filter(isTalk);
    case 'dice':
      return entries.filter(({ kind, rolls }) => kind === 'roll' || rolls?.length);
  }
}
