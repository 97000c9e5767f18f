import { isBoolean } from '../ui/shape.ts';
import { Stored } from '../ui/stored.svelte.ts';

export const sound = new Stored('sound', isBoolean, true);
export const effects = new Stored('effects', isBoolean, false);
/** Working out the chance to win takes a player's battery, so only spectators have it unasked. */
export const chanceWhenPlaying = new Stored('chance-playing', isBoolean, false);
export const chanceWhenWatching = new Stored('chance-watching', isBoolean, true);
export const notifications = new Stored('notifications', isBoolean, false);
export const singleKeys = new Stored('shortcuts', isBoolean, true);
export const ownDice = new Stored('own-dice', isBoolean, true);
export const notificationsOffered = new Stored('notifications-offered', isBoolean, false);
