export { BOOST, moveCost, REACH, strikeCost, strikeOdds, type Strike } from './attack/strike.ts';
export * from './checks/check-odds.ts';
export { chanceUnder, DIFFICULTIES, STAT_SUITS } from './checks/check.ts';
export { notation, rowFor, ROWS } from './checks/rows.ts';
export { canAmend, classesOn, describeResult, unspentClasses } from './classes/classes.ts';
export { claimProspect, itemsOf, mayClaim } from './classes/gear.ts';
export { spotsIn } from './classes/spots.ts';
export {
  bestFirst,
  helpfulDirection,
  preview,
  suggestions,
  type Suggestion,
} from './classes/suggest.ts';
export { declarationOf, isSurelyLater, kindOfAttack, laterPlace } from './declaration.ts';
export * from './fighter.ts';
export { overlord } from './game.ts';
export { kit } from './kit.ts';
export { OVERLORD_LIMITS } from './limits.ts';
export { ATTACK_NAMES, customMoves, plainAttacks } from './moves/list.ts';
export * from './moves/prices.ts';
export { cancellations, isHalved, isRaised, SASUGA } from './moves/sasuga-uses.ts';
export { involvedIn, isAttack, namesOf } from './results.ts';
export { BUILDS, newSheet, statsFor } from './roster/generator.ts';
export { readyMade } from './roster/ready-made.ts';
export { rollsFreely } from './scenes/challenge.ts';
export { leftToSpend } from './scenes/growth.ts';
export { recoveries } from './scenes/rest.ts';
export type { Command, CommandOf, Spending } from './schemas/commands.ts';
export type { Result, Spot } from './schemas/result.ts';
export type { ActionKind, Call } from './schemas/state.ts';
export * from './sheet/derived.ts';
export { describeMove, describeStrike } from './sheet/facts.ts';
export { sheet as sheetSchema } from './sheet/sheet.ts';
export type { Creature, CustomMove, Effect, NamedClass, Sheet, Stats } from './sheet/sheet.ts';
export * from './sheet/stats.ts';
export { warningsOn } from './sheet/warnings.ts';
export { stepsOf } from './steps.ts';
export { describeCall, describeRecovery, spotName, STAT_NAMES } from './wording.ts';
export type * from './types.ts';
