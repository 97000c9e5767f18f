import type { Id } from '@roundkeeper/protocol';
import type { PageView } from '@roundkeeper/rules/table';
import type { Table } from '../table/table.svelte.ts';

type Described = Pick<PageView, 'secret' | 'kind' | 'author' | 'key' | 'to'>;

function nameOf({ seats, me }: Table, seat: Id): string {
  return seat === me?.id ? 'you' : (seats[seat]?.name ?? 'a removed seat');
}

/** Who has a page, in a word or two. */
export function labelOf(table: Table, { secret, kind, author, key, to }: Described): string {
  if (kind === 'handout' && !key) return 'Draft';
  if (!secret) return key ? 'Handed out' : 'Shared';
  if (Array.isArray(to)) return `Only for ${to.map((seat) => nameOf(table, seat)).join(', ')}`;
  if (key) return 'Not for everybody';
  if (author === undefined) return 'GM only';
  if (!table.settings.hasGm) return 'Private';
  return `Only ${nameOf(table, author)} and the GM`;
}

/** Who can read a page, in full. It has to be true of "View as" and of exports too. */
export function readersOf(table: Table, { secret, kind, author, key, to }: Described): string {
  if (!secret) {
    const writers = kind ? 'read this' : 'read and edit this';
    return `Everybody at the table can ${writers}. Spectators can read it too.`;
  }
  if (!table.settings.hasGm) {
    return 'Only you can read this. If the table ever takes a GM, they can too.';
  }
  if (key && !to) return 'Only the GM and those who were handed this can read it.';

  const players = Array.isArray(to) ? to : author === undefined ? [] : [author];
  const names = [...players.map((seat) => nameOf(table, seat)), 'the GM'];
  return `Only ${new Intl.ListFormat('en-GB').format(names)} can read this.`;
}
