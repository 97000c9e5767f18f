import type { GameTypes } from '@roundkeeper/rules';
import { getContext, setContext } from 'svelte';
import type { Table } from './table.svelte.ts';

const KEY = Symbol('table');

/** Makes this the table of the calling component and of everything in it. */
export function provideTable(table: Table): Table {
  return setContext(KEY, table);
}

/** The table that a component is shown at, typed for the game that the component belongs to. */
export function useTable<T extends GameTypes = GameTypes>(): Table<T> {
  return getContext(KEY);
}
