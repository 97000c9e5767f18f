/* An adventure is a table's preparation, on its way to another table. Its ids hold only within it. */

import { checkInput, id, LIMITS, name, picture, refuse } from '@roundkeeper/protocol';
import type { Id, Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { isSame } from '../game/edit.ts';
import { fieldsOf } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { memoize } from '../game/memoize.ts';
import { command, onlySender, type TablePlay } from './define.ts';
import { addPage, pageText, pageTitle } from './pages.ts';
import { addPerson } from './people.ts';
import { personPlan, scenePlanOf, type ScenePlan } from './preparation.ts';
import { addScene, noStageIn } from './scenes.ts';
import { stockShelf } from './shelf.ts';

const page = z.strictObject({
  id,
  title: pageTitle,
  text: pageText.default(''),
  picture: picture.optional(),
  kind: z.literal('handout').optional(),
});

export const adventureOf = memoize((game: Game) => {
  const shelved = z.strictObject({ id, item: game.schemas.prepared ?? z.never() });
  return z.strictObject({
    title: name,
    scenes: z.array(scenePlanOf(game)).min(1).max(LIMITS.scenes),
    people: z.array(personPlan.extend({ id })).max(LIMITS.people).default([]),
    pages: z.array(page).max(LIMITS.pagesOfGm).default([]),
    shelf: z.array(shelved).max(LIMITS.shelfItems).default([]),
  });
});
export type Adventure = z.infer<ReturnType<typeof adventureOf>>;
export type AdventureDraft = z.input<ReturnType<typeof adventureOf>>;

const LOADED = refuse('adventure_loaded', 'This table has that adventure already.', 'stale');

export const adventureCommands = [
  command(
    'adventure.load',
    { adventure: z.unknown() },
    {
      access: 'gm-or-all',
      internal: true,
      speaks: () => true,
      decide: (play, { adventure }) => loadAdventure(play, adventure),
    },
  ),
];

/** Adds all of it after what the table has, in secret and under new ids. */
export function loadAdventure(play: TablePlay, sent: unknown): Refusal | undefined {
  const { game } = play;
  if (!game.staging) return noStageIn(game);
  const { data: adventure, refusal } = checkInput(adventureOf(game), sent);
  if (refusal) return refusal;
  if (adventure.scenes.every((scene) => isPrepared(play, scene))) return LOADED;

  const [personId, pageId, itemId] = [freshIds(play), freshIds(play), freshIds(play)];
  const withTags = <Value>(schema: z.ZodType, value: Value) =>
    fieldsOf(game).passages.mapTexts(schema, value, (text) => play.passage(text));

  for (const { id, ...person } of adventure.people) {
    const full = addPerson(play, { id: personId(id), ...withTags(personPlan, person) });
    if (full) return full;
  }

  const readers = onlySender(play);
  const [author] = readers;
  for (const page of adventure.pages) {
    const full = addPage(play, {
      ...page,
      id: pageId(page.id),
      readers,
      ...(author && { author }),
    });
    if (full) return full;
  }

  const items = adventure.shelf.map(({ id, item }) => [itemId(id), item] as const);
  const full = items.length > 0 && stockShelf(play, Object.fromEntries(items));
  if (full) return full;

  for (const scene of adventure.scenes) {
    const unfit = addScene(play, {
      ...withTags(scenePlanOf(game), scene),
      people: scene.people.map(personId),
      handouts: scene.handouts.map(pageId),
      ...(scene.encounter && { encounter: itemId(scene.encounter) }),
    });
    if (unfit) return unfit;
  }
}

/** So that a second tap or a resend does not double the adventure. */
function isPrepared({ table }: TablePlay, scene: ScenePlan): boolean {
  const wordsOf = ({ title, text, notes }: ScenePlan) => [title, text, notes];
  return (table.scenes ?? []).some((kept) => isSame(wordsOf(kept), wordsOf(scene)));
}

function freshIds(play: TablePlay): (id: Id) => Id {
  const ids = new Map<Id, Id>();
  return (id) => {
    const fresh = ids.get(id) ?? play.newId();
    ids.set(id, fresh);
    return fresh;
  };
}
