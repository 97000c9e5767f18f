export const D20 = 20;
export const MOST_DOOM = 7;
export const TRAINING_CAP = 5;
export const NEW_WEAKNESS = -2;
export const NEW_BOON = 2;

/** The largest DC or modifier that can be typed in. */
export const HIGHEST_NUMBER = 99;
export const MOST_HEROES = 12;
export const MOST_ASPECTS = 30;
export const MOST_CIRCUMSTANCES = 10;
export const MOST_TABLE_ENTRIES = 100;
export const MOST_TRAINED_PAIRS = 400;

/** Older graves leave the state, and stay in the journal. */
export const GRAVES_KEPT = 50;
