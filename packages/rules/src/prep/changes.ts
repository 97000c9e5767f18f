import type { FoeGroup, Prepared } from '../encounter/commands.ts';
import { changedFacts, type Fact } from '../encounter/facts.ts';
import type { Kit } from '../encounter/kit.ts';
import { describeForm } from '../encounter/phase-facts.ts';
import { factsWithPhases } from '../encounter/sheets.ts';
import { FOES } from '../encounter/sides.ts';
import type { BaseSheet } from '../encounter/state.ts';
import { describeChange } from '../encounter/wording.ts';
import { byName } from './shelf.ts';

/** How a foe or an encounter differs from the one that it would replace, a line for each thing. */
export function changesIn(kit: Kit, before: Prepared, after: Prepared): string[] {
  const lines = (from: Fact[], to: Fact[]) => changedFacts(from, to).map(describeChange);
  const inSheet = (from: BaseSheet, to: BaseSheet) =>
    lines(factsWithPhases(kit, from), factsWithPhases(kit, to));
  if (before.kind === 'foe' || after.kind === 'foe') {
    return 'sheet' in before && 'sheet' in after ? inSheet(before.sheet, after.sheet) : [];
  }

  const [old, now] = [byName(before.foes), byName(after.foes)];
  const kept = [...now].flatMap(([name, group]) => {
    const was = old.get(name);
    if (!was) return [`Added: ${describeFoes([group])}`];
    const changes = [...lines(factsOf(was), factsOf(group)), ...inSheet(was.sheet, group.sheet)];
    return changes.map((line) => `${name}, ${line}`);
  });
  const gone = [...old].filter(([name]) => !now.has(name));
  return [...kept, ...gone.map(([, group]) => `Removed: ${describeFoes([group])}`)];
}

/** What a phase's sheet changes, a line for each thing. */
export function formChanges(kit: Kit, before: BaseSheet, after: BaseSheet): string[] {
  return describeForm((form) => kit.facts(form), before, after);
}

/** "2 × Rat (hidden, side Vermin), 1 × Bat" */
export function describeFoes(foes: FoeGroup[]): string {
  const called = foes.map(({ sheet, count = 1, hidden, veiled, side = FOES }) => {
    const words = [hidden && 'hidden', veiled && 'veiled', side !== FOES && `side ${side}`];
    const standing = words.filter(Boolean).join(', ');
    return `${count} × ${sheet.name}${standing && ` (${standing})`}`;
  });
  return called.join(', ');
}

function factsOf({ count = 1, side = FOES, banded = true, ...group }: FoeGroup): Fact[] {
  const flag = (label: string, isOn?: boolean) => ({ label, value: isOn ? 'yes' : 'no' });
  return [
    { label: 'Count', value: String(count) },
    { label: 'Side', value: side },
    flag('Hidden', group.hidden),
    flag('Veiled', group.veiled),
    flag('Banded', banded),
    flag('Automatic', group.automatic),
  ];
}
