import type { Id } from '@roundkeeper/protocol';
import { race, type Race } from './race.ts';
import { TestTable, type Setup } from './test-table.ts';

export interface RaceDay {
  table: TestTable<Race>;
  /** The GM, or the holder of the keys where there is none. */
  host: Id;
  mara: Id;
  theo: Id;
  /** Mara's runner. */
  hare: Id;
  /** Enters a runner for a seat. */
  enter(seat: Id, name: string, hidden?: boolean): Id;
}

/** A host and two players at a race that one runner has entered. */
export function raceDay(setup?: Setup): RaceDay {
  const table = new TestTable(race, setup);
  const mara = table.join('Mara');
  const theo = table.join('Theo');

  function enter(seat: Id, name: string, hidden = false): Id {
    table.send(seat, { type: 'runner.enter', name, hidden }, { id: name });
    return Object.keys(table.state.characters).at(-1) ?? '';
  }
  return { table, host: table.host, mara, theo, hare: enter(mara, 'Hare'), enter };
}
