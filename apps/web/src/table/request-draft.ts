import type { FeedEntry } from '@roundkeeper/protocol';
import type { Sent } from '@roundkeeper/rules/table';
import type { Draft } from '../ui/draft.svelte.ts';
import type { Table } from './table.svelte.ts';

type Sending = Pick<Table, 'draft' | 'feed' | 'send'>;

export interface RequestDraft<Value> {
  draft: Draft<Value>;
  /** Sends the form's command, and resolves to whether the table took it. */
  send(command: Sent): Promise<boolean>;
}

/**
 * A draft for a command that the table can take and still not carry out: a vote may say no, or the
 * turn may drop to a later place. It is kept until `isDone` finds its result, in the game or in
 * the moves made since it was sent.
 */
export function requestDraft<Value>(
  table: Sending,
  name: string,
  blank: Value,
  isDone: (value: Value, moves: FeedEntry[]) => boolean,
): RequestDraft<Value> {
  const draft = table.draft(name, blank);
  const sentAfter = table.draft<number | null>(`${name}.sent`, null);

  function clearIfDone(): void {
    const after = sentAfter.value;
    const moves = table.feed.filter(({ kind, at }) => kind === 'move' && at > (after ?? Infinity));
    if (after === null || !isDone(draft.value, moves)) return;
    draft.clear();
    sentAfter.clear();
  }
  clearIfDone();

  return {
    draft,
    async send(command) {
      const latest = table.feed.at(-1)?.at ?? 0;
      if (!(await table.send(command))) return false;
      sentAfter.value = latest;
      sentAfter.keep();
      clearIfDone();
      return true;
    },
  };
}

/** A `requestDraft` of one line, which the feed quotes once it is carried out. */
export function quotedDraft(table: Sending, name: string): RequestDraft<string> {
  return requestDraft(table, name, '', (line, moves) =>
    moves.some(({ text }) => text.includes(line.trim())),
  );
}
