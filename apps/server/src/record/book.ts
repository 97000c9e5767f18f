import { escapeMarkdown } from '@roundkeeper/rules/markdown';
import { BookWriter, journalChapter } from '@roundkeeper/rules/record';
import { pinnedIn, viewOf } from '@roundkeeper/rules/session';
import { ANY_SEAT } from '@roundkeeper/rules/table';
import { narrateRows } from '../log/index.ts';
import { pace } from '../pacing.ts';
import type { Reading } from './reading.ts';

/** A book is made to be passed around, so even the GM's holds nothing that a player could not read. */
export async function* writeBook(reading: Reading): AsyncGenerator<string> {
  const { log, head } = reading;
  const { session } = head;
  const audience = reading.audience === 'public' ? 'public' : ANY_SEAT;
  const pinnedRows = new Set(session.table.pins.map(({ row }) => row));
  const book = new BookWriter();

  yield `# ${escapeMarkdown(session.table.settings.name)}\n`;
  for await (const rows of reading.rows()) {
    let text = '';
    for (const { row, entries } of await narrateRows(log, session, audience, rows)) {
      const pinned = pinnedRows.has(row.seq) ? pinnedIn(log.game, session, row, audience) : [];
      for (const entry of entries) text += book.write(entry, pinned.includes(entry.id));
      await pace();
    }
    if (text !== '') yield text;
  }
  yield book.flush();

  // Recaps and handouts stand in their evenings already.
  const pages = Object.values(viewOf(head, 'public').table.pages);
  for (const text of journalChapter(pages.filter(({ kind }) => !kind || kind === 'backstory'))) {
    yield text;
    await pace();
  }
}
