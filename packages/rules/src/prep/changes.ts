import type { FoeGroup, Prepared } from '../encounter/commands.ts';
import { changedFacts, describeChange, type Fact } from '../encounter/facts.ts';
import type { Kit } from '../encounter/kit.ts';
import { FOES } from '../encounter/sides.ts';
import type { BaseSheet } from '../encounter/state.ts';
import { byName } from './shelf.ts';

/** How a foe or an encounter differs from the one that it would replace, a line for each thing. */
export function changesIn(kit: Kit, before: Prepared, after: Prepared): string[] {
  const lines = (from: Fact[], to: Fact[]) => changedFacts(from, to).map(describeChange);
  const inSheet = (from: BaseSheet, to: BaseSheet) => lines(kit.facts(from), kit.facts(to));
  if (before.kind === 'foe' || after.kind === 'foe') {
    return 'sheet' in before && 'sheet' in after ? inSheet(before.sheet, after.sheet) : [];
  }

  const [old, now] = [byName(before.foes), byName(after.foes)];
  const inSheets = [...now].flatMap(([name, { sheet }]) =>
    inSheet(old.get(name)?.sheet ?? sheet, sheet).map((line) => `${name}, ${line}`),
  );
  return [...lines([...old].map(factOf), [...now].map(factOf)), ...inSheets];
}

/** What sets a group apart at the table: "hidden", "veiled", "side Wolves". */
export function standingOf({ hidden, veiled, side = FOES }: FoeGroup): string[] {
  const words = [hidden && 'hidden', veiled && 'veiled', side !== FOES && `side ${side}`];
  return words.filter((word) => typeof word === 'string');
}

function factOf([label, group]: [string, FoeGroup]): Fact {
  const { count = 1, hidden, automatic, banded } = group;
  const words = [
    count,
    !hidden && 'in the open',
    ...standingOf(group),
    automatic && 'automatic',
    banded === false && 'health shown',
  ];
  return { label, value: words.filter(Boolean).join(', ') };
}
