export { canMove } from './actions.ts';
export * from './commands.ts';
export {
  addCondition,
  forRounds,
  removeCondition,
  roomForCondition,
  roundsLeft,
  untilNextTurn,
} from './conditions.ts';
export * from './encounter.ts';
export * from './events.ts';
export { applyWounds } from './evolve.ts';
export { keepsNumbers, woundOf } from './health.ts';
export type { EncounterTypes, FightPlay, Hooks, SeenOf, SheetOf } from './hooks.ts';
export type * from './kit.ts';
export { listed } from './names.ts';
export { outcomeText } from './narrate.ts';
export { ask, closePrompt, promptToAnswer } from './prompts.ts';
export { remove, roomFor, type Recruit } from './roster.ts';
export * from './seen.ts';
export * from './sides.ts';
export * from './state.ts';
export { find, NOT_FOUND, rollsInSecret } from './subjects.ts';
export { heldUp } from './turns.ts';
