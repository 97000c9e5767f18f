import type * as z from 'zod';
import type { EncounterTypes, Hooks, SheetOf } from './hooks.ts';

export interface Sample<Sheet> {
  sheet: Sheet;
  /** One line on how it plays. */
  blurb: string;
}

export interface Archetype {
  id: string;
  name: string;
  help: string;
}

/** One column of a foe as a row of a spreadsheet. */
export interface Column {
  key: string;
  header: string;
  /** Other headers that people give it. */
  aliases?: string[];
  kind: 'text' | 'integer' | 'flag';
  required?: boolean;
  /** The field of the sheet that it fills, where that is not called as its key. */
  field?: string;
  /** What is assumed in a file without this column, which the preview then says. */
  otherwise?: string;
  /** The key of the column that it says more about, and means nothing without. */
  partOf?: string;
}

/** Cells by the key of their column. An empty cell is undefined, and a column that the file lacks has no key. */
export type Cells = Partial<Record<string, string | number | boolean>>;

/** What another tool's JSON says, still to be checked against the game's sheet. */
export interface ForeignSheet {
  sheet: object;
  faults: { field: string; cause: string }[];
}

/** What a game that fights in turns offers for picking characters and preparing fights. */
export interface Kit<T extends EncounterTypes = EncounterTypes> {
  sheet: z.ZodType<SheetOf<T>>;
  readyMade: Sample<SheetOf<T>>[];
  stockFoes: Sample<SheetOf<T>>[];

  level(sheet: SheetOf<T>): number;
  /** The highest level that `foe` takes. */
  maxLevel: number;
  archetypes: Archetype[];
  foe(level: number, archetype: string): SheetOf<T>;

  columns: Column[];
  toCells(sheet: SheetOf<T>): Cells;
  /** What the cells say, still to be checked against `sheet`. */
  fromCells(cells: Cells): unknown;
  /** What is wrong with a row that `sheet` would not notice, or could not explain. */
  faultsIn?(cells: Cells): string[];
  /** Gives nothing for JSON that is not that tool's. */
  readForeign?(json: unknown): ForeignSheet | undefined;

  facts: Hooks<T>['facts'];
  tactics: Hooks<T>['tactics'];
}
