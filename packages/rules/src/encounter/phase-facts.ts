import { inOrder, type BaseForm, type Phase } from './boss.ts';
import { changedFacts, describeFact, freeText, type Fact } from './facts.ts';
import type { BaseSheet } from './state.ts';
import { describeChange } from './wording.ts';

type FactsOf = (form: BaseForm) => Fact[];

export function bossFacts({ boss }: BaseForm): Fact[] {
  return boss ? [{ label: 'Boss', value: 'a large card', cosmetic: true }] : [];
}

/** All that a sheet's phases say. It is only for those who may see them: the GM, or a table without one. */
export function phaseFacts(factsOf: FactsOf, sheet: BaseSheet): Fact[] {
  const withCard: FactsOf = (form) => [...factsOf(form), ...bossFacts(form)];
  return inOrder(sheet.phases).flatMap((phase) =>
    factsIn(withCard, sheet, phase).map((fact) => ({
      ...fact,
      label: `At ${phase.at}%, ${fact.label}`,
    })),
  );
}

/** How one form differs from another, a line for each thing. */
export function describeForm(factsOf: FactsOf, before: BaseForm, after: BaseForm): string[] {
  const named = (form: BaseForm) => [{ label: 'Name', value: form.name }, ...factsOf(form)];
  return changedFacts(named(before), named(after)).map(describeChange);
}

function factsIn(factsOf: FactsOf, first: BaseForm, phase: Phase): Fact[] {
  const { line, sheet, reinforcements = [] } = phase;
  const changes = sheet ? describeForm(factsOf, first, sheet) : [];

  return [
    { label: 'a phase', value: changes.join('; ') || 'the same sheet' },
    ...freeText('its line', line),
    ...reinforcements.map((group) => ({
      label: `${group.count} × ${group.sheet.name}`,
      value: factsOf(group.sheet).map(describeFact).join(', '),
    })),
  ];
}
