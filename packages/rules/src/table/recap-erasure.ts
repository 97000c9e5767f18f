/* A recap is plain text that the GM edits, so no tag leads to what it quotes. */

import { LIMITS } from '@roundkeeper/protocol';
import { ERASED, plain } from '../game/passages.ts';
import type { Entry, FoundWord, TablePlay } from './define.ts';
import { asSaved, savingOf } from './pages.ts';
import { isPinned } from './pins.ts';
import { quotationsOf } from './quotations.ts';
import { isMilestone, lineOf, spellingsOf } from './recap.ts';
import type { Page } from './state.ts';
import { mentionsOf } from './words.ts';

/** Words that are being taken out, and what stands in their place. */
interface Withdrawn {
  was: string;
  now: string;
  /** They go only from a recap that holds this line: in any other they are the GM's own. */
  quotedAs?: string;
}

export function withdrawFromRecaps(play: TablePlay, words: Withdrawn[]): void {
  for (const recap of recapsOf(play)) rewrite(play, recap, words);
}

/** Takes out the chosen passages of an entry, along with some names. */
export function withdrawEntryFromRecaps(
  play: TablePlay,
  entry: Entry,
  chosen: FoundWord[],
  names: Withdrawn[],
): void {
  const texts = entry.seenBy === 'all' ? chosen.filter(({ id }) => id).map(({ text }) => text) : [];
  const quoted = (quotedAs: string) => texts.map((was) => ({ was, now: ERASED, quotedAs }));
  const line = lineOf(plain(entry.narration));
  // A line that is no longer pinned may have been when an evening ended.
  const isInRecaps = isMilestone(entry.narration) || isPinned(play.table, entry);
  const withoutQuotations = quotationsOf(texts);

  // What an earlier recap shares with the entry, the entry may have quoted from it.
  const earlier = play.sessionAt(entry.row.seq - 1).table.pages;
  for (const recap of recapsOf(play)) {
    if (earlier[recap.id]) rewrite(play, recap, [...quoted(line), ...names]);
    else rewrite(play, recap, [...quoted(isInRecaps ? '' : line), ...names], withoutQuotations);
  }
}

function recapsOf({ table }: TablePlay): Page[] {
  return Object.values(table.pages).filter(({ kind }) => kind === 'recap');
}

function rewrite(
  play: TablePlay,
  page: Page,
  words: Withdrawn[],
  finish = (text: string) => text,
): void {
  const recap = asSaved(page);
  const replacements = new Map(
    words
      .filter(({ quotedAs = '' }) => recap.text.includes(quotedAs))
      .flatMap(({ was, now }) => spellingsOf(was).map((spelling) => [spelling, now] as const))
      .filter(([spelling]) => spelling !== '' && recap.text.includes(spelling)),
  );
  const replace = (now: (was: string) => string) =>
    replacements.size > 0
      ? recap.text.replace(mentionsOf([...replacements.keys()]), now)
      : recap.text;

  const replaced = replace((was) => replacements.get(was) ?? was);
  // A page that outgrew its limit could not be edited again.
  const text = finish(replaced.length > LIMITS.document ? replace(() => '…') : replaced);
  if (text !== recap.text) play.emit(savingOf({ ...recap, text }, play.key));
}
