import type { Id } from '@roundkeeper/protocol';
import type { Loot, Stack } from './schemas.ts';

export function stacksIn({ loot = {} }: Loot): Stack[] {
  return Object.values(loot);
}

/** What a character holds or, for null, the stash. */
export function stacksOf(field: Loot, holder: Id | null): Stack[] {
  return stacksIn(field).filter((stack) => stack.holder === holder);
}
