export type RuleValue = boolean | number | string;
export type HouseRules = Record<string, RuleValue>;

/** How one house rule is shown and changed. The game's schema holds its type and default. */
export type Switch = { label: string; help: string } & (
  | { kind: 'toggle' }
  | { kind: 'choice'; choices: { value: string; label: string }[] }
  | { kind: 'number'; min: number; max: number }
);

export interface Preset<Rules> {
  name: string;
  help: string;
  rules: Partial<Rules>;
}

/** A house rule's value, in words. */
export function settingOf(rule: Switch, value: RuleValue): string {
  if (rule.kind === 'toggle') return value ? 'on' : 'off';
  if (rule.kind === 'number') return String(value);
  return rule.choices.find((choice) => choice.value === value)?.label ?? String(value);
}
