/* Apart from the state's schemas, so that the page can ask the same questions cheaply. */

import type { Id } from '@roundkeeper/protocol';
import type { Viewer } from '../game/character.ts';

/** The page that `notes.write` writes, as it begins. */
export const GM_NOTES = { id: 'notes', title: 'GM notes' };

interface Authored {
  author?: Id | undefined;
  kind?: string | undefined;
}

/** Whether somebody may share a page or make it secret. */
export function mayManagePage(viewer: Viewer, { author }: Authored): boolean {
  return viewer.gm || author === viewer.seat;
}

/** Whether somebody who can read a page may write in it. */
export function mayEditPage(viewer: Viewer, page: Authored): boolean {
  if (viewer.seat === null && !viewer.gm) return false;
  if (page.kind === 'handout' || page.kind === 'recap') return viewer.gm || !viewer.tableHasGm;
  return page.kind === undefined || mayManagePage(viewer, page);
}
