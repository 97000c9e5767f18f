import { checkInput, id, LIMITS, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { applyEdit } from '../game/edit.ts';
import { fieldsOf } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { plain } from '../game/passages.ts';
import { command, event, type TablePlay } from './define.ts';
import { NO_SUCH_PERSON } from './people.ts';
import { cuesOf, preparedScene, scenePlan, scenePlanOf } from './preparation.ts';
import type { PreparedScene, ScenePlan } from './preparation.ts';
import type { Table } from './state.ts';

export const NO_SUCH_SCENE = refuse('no_such_scene', 'There is no such scene.', 'not_found');
export const NO_SUCH_ENCOUNTER = refuse(
  'no_such_item',
  'That encounter is not on the shelf.',
  'not_found',
);

const TOO_MANY_SCENES = refuse(
  'too_many_scenes',
  `A table holds ${LIMITS.scenes} prepared scenes. Delete one first.`,
  'limit',
);

export const sceneKept = event(
  'scene.kept',
  { scene: preparedScene },
  {
    fits: ({ scene }, game) =>
      game.staging !== undefined && !checkInput(cuesOf(game), plain(scene, '')).refusal,
    table(table, { scene }) {
      const scenes = (table.scenes ??= []);
      const place = scenes.findIndex(({ id }) => id === scene.id);
      scenes[place < 0 ? scenes.length : place] = scene;
    },
  },
);

const sceneMoved = event(
  'scene.moved',
  { scene: id, to: z.int().nonnegative() },
  {
    table({ scenes = [] }, { scene, to }) {
      const from = scenes.findIndex(({ id }) => id === scene);
      if (from >= 0) scenes.splice(to, 0, ...scenes.splice(from, 1));
    },
  },
);

const sceneRemoved = event(
  'scene.removed',
  { scene: id },
  {
    table: (table, { scene }) =>
      void (table.scenes = table.scenes?.filter(({ id }) => id !== scene)),
  },
);

/** The scenes that the GM has prepared, in order. An undo leaves them alone. */
export const sceneEvents = [sceneKept, sceneMoved, sceneRemoved];

export const sceneCommands = [
  command(
    'scene.put',
    { id: id.optional(), scene: scenePlan, base: scenePlan.optional() },
    {
      access: 'gm-or-all',
      speaks: () => true,
      decide(play, { id, ...sent }) {
        const { game } = play;
        if (!game.staging) return noStageIn(game);

        const cues = cuesOf(game);
        const { data, refusal } = checkInput(
          z.object({ scene: cues, base: cues.optional() }),
          sent,
        );
        if (refusal) return refusal;
        const { passages } = fieldsOf(game);
        const tagged = passages.mapTexts(cues, data.scene, (text) => play.passage(text));
        const scene = { ...withoutCues(sent.scene), ...tagged };
        const base = sent.base && { ...withoutCues(sent.base), ...data.base };
        if (id === undefined) return addScene(play, scene);

        const kept = sceneAt(play.table, id);
        if (!kept) return NO_SUCH_SCENE;
        const { id: _, ...current } = kept;
        const edited = applyEdit(scenePlanOf(game), base, scene, current);
        return edited.refusal ?? keep(play, { id, ...edited.data }, current);
      },
    },
  ),
  command(
    'scene.move',
    { scene: id, to: z.int().nonnegative().describe('Its new place, from 0.') },
    {
      access: 'gm-or-all',
      decide(play, { scene, to }) {
        if (!sceneAt(play.table, scene)) return NO_SUCH_SCENE;
        play.emit(sceneMoved.of({ scene, to }));
      },
    },
  ),
  command(
    'scene.remove',
    { scene: id },
    {
      access: 'gm-or-all',
      decide(play, { scene }) {
        if (!sceneAt(play.table, scene)) return NO_SUCH_SCENE;
        play.emit(sceneRemoved.of({ scene }));
      },
    },
  ),
];

export function addScene(play: TablePlay, scene: ScenePlan): Refusal | undefined {
  if ((play.table.scenes ?? []).length >= LIMITS.scenes) return TOO_MANY_SCENES;
  return keep(play, { id: play.newId(), ...scene });
}

function withoutCues({ check, loot, ...rest }: z.infer<typeof scenePlan>) {
  return rest;
}

export function sceneAt({ scenes }: Table, id: Id): PreparedScene | undefined {
  return scenes?.find((scene) => scene.id === id);
}

export function noStageIn({ name }: Game): Refusal {
  return refuse('game_has_no_stage', `${name} does not show scenes on a stage.`);
}

/** What the scene named before may have been deleted since, which should not stop an edit. */
function keep(play: TablePlay, scene: PreparedScene, before?: ScenePlan): Refusal | undefined {
  const { people, shelf } = play.table;
  const { encounter } = scene;
  if (scene.people.some((person) => !people?.[person])) return NO_SUCH_PERSON;
  if (encounter && encounter !== before?.encounter && !shelf[encounter]) return NO_SUCH_ENCOUNTER;
  play.emit(sceneKept.of({ scene }));
}
