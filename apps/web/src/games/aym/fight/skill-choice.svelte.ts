import type { Id } from '@roundkeeper/protocol';
import { combatSkills, type Mover, type Skill } from '@roundkeeper/rules/games/aym';

let choice = $state.raw<{ by: Id; name: string }>();

export function chosenSkill(mover: Mover): Skill | undefined {
  if (choice?.by !== mover.id) return undefined;
  return combatSkills(mover).find(({ name }) => name === choice?.name);
}

export function toggleSkill(mover: Mover, { name }: Skill): void {
  choice = chosenSkill(mover)?.name === name ? undefined : { by: mover.id, name };
}

export function forgetSkill(): void {
  choice = undefined;
}
