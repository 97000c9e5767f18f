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
}

/** Cells by the key of their column. An empty cell is absent. */
export type Cells = Partial<Record<string, string | number | boolean>>;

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

  tactics: Hooks<T>['tactics'];
}
