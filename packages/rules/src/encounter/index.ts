export { canMove } from './actions.ts';
export * from './boss.ts';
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
export { lostOutOf } from './house-rules.ts';
export { keepsNumbers, withActual, woundOf } from './health.ts';
export type { EncounterTypes, FightPlay, Hooks, SeenOf, SheetOf } from './hooks.ts';
export type * from './kit.ts';
export { ENCOUNTER_LIMITS } from './limits.ts';
export { namer, speller } from './names.ts';
export { positionIn, type Position } from './position.ts';
export { ask, closePrompt, promptToAnswer } from './prompts.ts';
export { remove, roomFor, type Recruit } from './roster.ts';
export * from './seen.ts';
export * from './sides.ts';
export * from './state.ts';
export { find, NOT_FOUND, rollsInSecret } from './subjects.ts';
export { heldUp } from './turns.ts';
export { waits } from './waits.ts';
export { gainText, impactOf, inFull, listed, outcomeText } from './wording.ts';
