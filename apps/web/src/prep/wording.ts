import { counted } from '@roundkeeper/rules';
import type { Prepared } from '@roundkeeper/rules/encounter';

/** Rounded up, so that it never claims to be exact. */
export function plusOrMinus(margin: number): string {
  return `± ${Math.ceil(margin * 100)}`;
}

/** "2 foes and 1 encounter", "2 foes", or "nothing". */
export function inventory(items: Prepared[]): string {
  const parts = ['foe', 'encounter'].flatMap((kind) => {
    const count = items.filter((item) => item.kind === kind).length;
    return count > 0 ? [counted(count, kind)] : [];
  });
  return parts.join(' and ') || 'nothing';
}
