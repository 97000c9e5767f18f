export const COMPARISONS = {
  '=': (value: number, to: number): boolean => value === to,
  '<>': (value: number, to: number): boolean => value !== to,
  '<': (value: number, to: number): boolean => value < to,
  '<=': (value: number, to: number): boolean => value <= to,
  '>': (value: number, to: number): boolean => value > to,
  '>=': (value: number, to: number): boolean => value >= to,
};

export const OPERATORS = {
  '+': (left: number, right: number): number => left + right,
  '-': (left: number, right: number): number => left - right,
  '*': (left: number, right: number): number => left * right,
  '/': (left: number, right: number): number => left / right,
};

/** What can be done to one value. Plain brackets are the function with no name. */
export const FUNCTIONS = {
  '': (value: number): number => value,
  '-': (value: number): number => -value,
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  round: (value: number): number => Math.sign(value) * Math.round(Math.abs(value)),
};

export interface Test {
  comparison: keyof typeof COMPARISONS;
  to: number;
}

export interface Selection {
  end: 'highest' | 'lowest';
  count: number;
}

/** Like dice and their modifiers, which apply in the order listed here however they are typed. */
export interface Term {
  kind: 'dice';
  text: string;
  count: number;
  /** The least and the most that one die shows: 1 and 6 for a d6, -1 and 1 for a Fate die. */
  low: number;
  high: number;
  min?: number;
  max?: number;
  explode?: { on: Test; compound: boolean };
  reroll?: { on: Test; once: boolean };
  keep?: Selection;
  drop?: Selection;
  /** Count the dice that pass, less those that fail, in place of adding them up. */
  target?: { success: Test; failure: Test | undefined };
  /** Add up only the dice that pass. */
  only?: Test;
}

export type Formula =
  | Term
  | { kind: 'number'; value: number }
  | { kind: 'function'; name: keyof typeof FUNCTIONS; of: Formula }
  | { kind: 'operation'; operator: keyof typeof OPERATORS; left: Formula; right: Formula };

export function passes(value: number, test: Test | undefined): boolean {
  return test !== undefined && COMPARISONS[test.comparison](value, test.to);
}
