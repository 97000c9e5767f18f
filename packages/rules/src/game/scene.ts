import { id, LIMITS, name, picture, stored, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';

/** All that the table learns of a person who is shown. */
export const face = z.object({ id, name, portrait: picture.optional() });
export type Face = z.infer<typeof face>;

/** What the stage shows between fights. It is a copy, which later preparation does not change. */
export const scene = z.object({
  /** A prepared scene keeps its id on the stage. */
  id,
  title: stored.passage,
  text: stored.passage,
  picture: picture.optional(),
  people: z.array(face).max(LIMITS.scenePeople),
  /** Its prepared foes have been brought in, and are not again. */
  fought: z.literal(true).optional(),
});
export type Scene = z.infer<typeof scene>;

/** The fields that a game with `staging` spreads into its state's schema, and shows to everybody. */
export const stageFields = {
  scene: scene.optional(),
  /** The ids of the latest scenes, oldest first, from which the page tells which one is next. */
  scenesShown: z.array(id).optional(),
};

/** A check as the game's `check.set` takes it: the task, and the game's own terms. */
export interface SceneCheck {
  task: string;
  [term: string]: unknown;
}

/** Loot as the game's `reward.give` takes it. */
export interface SceneLoot {
  items: { name: string; count: number; note?: string | undefined }[];
  coins: number;
}

export interface Staged {
  scene?: Scene;
  scenesShown?: Id[];
}
