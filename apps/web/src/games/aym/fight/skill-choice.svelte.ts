import type { Id } from '@roundkeeper/protocol';
import { combatSkills, type Mover, type Skill } from '@roundkeeper/rules/aym';

let choice = $state.raw<{ by: Id; moves: number; name: string }>();

/** A skill has to suit the moment, so the choice lasts for one move only. */
export function chosenSkill(mover: Mover): Skill | undefined {
  if (choice?.by !== mover.id || choice.moves !== mover.moves) return undefined;
  return combatSkills(mover).find(({ name }) => name === choice?.name);
}

export function toggleSkill(mover: Mover, { name }: Skill): void {
  choice =
    chosenSkill(mover)?.name === name ? undefined : { by: mover.id, moves: mover.moves, name };
}
