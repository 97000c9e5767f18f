/** docs/reference/limits.md lists these for hosts. */
export const ENCOUNTER_LIMITS = {
  /** Characters that one move may aim at. */
  targets: 20,
  /** Conditions on one combatant, and the rounds that one may last. */
  conditions: 30,
  conditionRounds: 1_000,
  /** One amount of damage or healing. */
  health: 10_000_000,
  turnSeconds: 3_600,
  /** Phases of one foe, and the characters that they come to as JSON, their sheets included. */
  phases: 5,
  phaseText: 50_000,
} as const;
