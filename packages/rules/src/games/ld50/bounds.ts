export const D20 = 20;
export const MOST_DOOM = 7;
export const TRAINING_CAP = 5;
export const NEW_WEAKNESS = -2;
export const NEW_BOON = 2;

/** The largest DC or modifier that can be typed in. */
export const HIGHEST_NUMBER = 99;
