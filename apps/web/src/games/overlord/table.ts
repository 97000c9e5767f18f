import { controls } from '@roundkeeper/rules';
import type { OverlordTypes, SeenFighter } from '@roundkeeper/rules/games/overlord';
import { useTable } from '../../table/context.ts';
import type { Table } from '../../table/table.svelte.ts';

export type OverlordTable = Table<OverlordTypes>;

export function useOverlord(): OverlordTable {
  return useTable<OverlordTypes>();
}

export function isMine(table: OverlordTable, fighter: SeenFighter): boolean {
  return !table.readOnly && controls(table.viewer, fighter);
}

/** Everybody who is up and in sight, with the viewer's own characters first and the foes last. */
export function everybodyUp({ view, viewer }: OverlordTable): SeenFighter[] {
  const rank = ({ owner, foe }: SeenFighter) => (owner === viewer.seat ? -1 : Number(foe ?? 0));
  return Object.values(view.characters)
    .filter(({ down, hidden }) => !down && !hidden)
    .sort((a, b) => rank(a) - rank(b));
}

export function mineUp(table: OverlordTable): SeenFighter[] {
  return everybodyUp(table).filter((fighter) => isMine(table, fighter));
}

/** The words on a button that makes a ruling, for whoever is looking at it. */
export function rulingLabel({ viewer }: OverlordTable, asGm: string): string {
  if (viewer.gm) return asGm;
  return viewer.tableHasGm ? 'Ask the GM' : 'Call a vote';
}
