import * as z from 'zod';
import { Stored } from '../ui/stored.svelte.ts';

export const sound = new Stored('sound', z.boolean(), true);
export const notifications = new Stored('notifications', z.boolean(), false);
export const singleKeys = new Stored('shortcuts', z.boolean(), true);
export const ownDice = new Stored('own-dice', z.boolean(), true);
