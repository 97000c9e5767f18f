/* The scenes and people that the GM has prepared, as they are sent and as they are kept. */

import { holding, id, LIMITS, name, picture, stored, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { ofGame } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { memoize } from '../game/memoize.ts';
import type { SceneCheck, SceneLoot } from '../game/scene.ts';

const prose = holding('passage', text(LIMITS.document)).default('');

function ids(most: number) {
  const isDistinct = (some: string[]) => new Set(some).size === some.length;
  return z.array(id).max(most).refine(isDistinct, 'names something twice').default([]);
}

/** The part of a scene that everybody sees once it is shown. */
export const sceneShowing = z.strictObject({
  title: holding('passage', name),
  text: prose.describe('To read aloud, in Markdown.'),
  picture: picture.optional(),
  people: ids(LIMITS.scenePeople),
});
export type SceneShowing = z.infer<typeof sceneShowing>;

/** A field that is added here is kept, edited, exported and sent to the GM with the rest. */
export const scenePlan = sceneShowing.extend({
  notes: prose.describe('Never shown.'),
  handouts: ids(LIMITS.sceneHandouts).describe('Pages of the journal, to hand out in this scene.'),
  encounter: id.optional().describe('The encounter or foe on the shelf that is fought here.'),
  check: z.unknown().optional().describe('The `challenge` of a `check.set`, to call here.'),
  loot: z.unknown().optional().describe('The `items` and `coins` of a `reward.give`.'),
});

/** The parts of a scene whose shape is the game's to say. */
export const cuesOf = memoize(({ schemas: { check, loot } }: Game) =>
  z.object({ check: (check ?? z.never()).optional(), loot: (loot ?? z.never()).optional() }),
);

export const scenePlanOf = memoize((game: Game) => scenePlan.extend(cuesOf(game).shape));
export type ScenePlan = z.infer<ReturnType<typeof scenePlanOf>>;

export const preparedScene = scenePlan.extend({
  id,
  title: stored.passage,
  text: stored.passage,
  notes: stored.passage,
  check: ofGame('check', z.custom<SceneCheck>()).optional(),
  loot: ofGame('loot', z.custom<SceneLoot>()).optional(),
});
export type PreparedScene = z.infer<typeof preparedScene>;

export const personPlan = z.strictObject({
  name,
  portrait: picture.optional(),
  notes: prose.describe('Never shown.'),
});
export type PersonPlan = z.infer<typeof personPlan>;

export const person = personPlan.extend({ id, notes: stored.passage });
export type Person = z.infer<typeof person>;
