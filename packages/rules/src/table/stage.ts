import { id, LIMITS, name, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { isSame } from '../game/edit.ts';
import type { Command, Narration } from '../game/game.ts';
import { ERASED, isErased, plain } from '../game/passages.ts';
import { face, scene, type Scene } from '../game/scene.ts';
import { command, event, type TablePlay } from './define.ts';
import { faceOf, NO_SUCH_PERSON } from './people.ts';
import { sceneShowing, type SceneShowing } from './preparation.ts';
import { NO_SUCH_ENCOUNTER, NO_SUCH_SCENE, noStageIn, sceneAt } from './scenes.ts';
import { propose } from './votes.ts';

const NO_SCENE = refuse('no_scene', 'No scene is on the stage.', 'stale');
const SCENE_GONE = refuse('no_scene', 'That scene is no longer on the stage.', 'stale');
const ON_STAGE = refuse('already_on_stage', 'That is on the stage already.', 'stale');
const STAGE_FULL = refuse(
  'stage_full',
  `A scene holds ${LIMITS.scenePeople} people at most.`,
  'limit',
);

export const sceneShown = event(
  'stage.shown',
  { scene },
  {
    fits: (_, game) => game.staging !== undefined,
    undoable: true,
    board(board, { scene }) {
      const earlier = (board.scenesShown ?? []).filter((id) => id !== scene.id);
      board.scenesShown = [...earlier, scene.id].slice(-LIMITS.scenes);
      board.scene = scene;
    },
    narrate: ({ scene }) => tellScene(scene),
  },
);

const stageCleared = event(
  'stage.cleared',
  {},
  {
    undoable: true,
    board: (board) => void delete board.scene,
    narrate: () => ({ kind: 'move', text: 'The scene ends' }),
  },
);

const personEntered = event(
  'stage.entered',
  { person: face },
  {
    undoable: true,
    board({ scene }, { person }) {
      if (!scene) return;
      const place = scene.people.findIndex(({ id }) => id === person.id);
      scene.people[place < 0 ? scene.people.length : place] = person;
    },
    narrate: ({ person }) => ({ kind: 'move', text: `${person.name} is here` }),
  },
);

const personLeft = event(
  'stage.left',
  { person: id, name },
  {
    undoable: true,
    board({ scene }, { person }) {
      if (scene) scene.people = scene.people.filter(({ id }) => id !== person);
    },
    narrate: ({ name }) => ({ kind: 'move', text: `${name} leaves the scene` }),
  },
);

/** What the stage shows between fights. It is part of the game, so an undo takes it back. */
export const stageEvents = [sceneShown, stageCleared, personEntered, personLeft];

export const stageCommands = [
  command(
    'stage.show',
    {
      ...sceneShowing.shape,
      corrects: id.optional().describe('The scene on the stage, if this is that one put right.'),
    },
    {
      access: 'gm-or-all',
      speaks: () => true,
      decide(play, { corrects, ...showing }) {
        if (corrects !== undefined && corrects !== play.state.scene?.id) return SCENE_GONE;
        return show(play, corrects ?? play.newId(), showing);
      },
    },
  ),
  command(
    'scene.show',
    { scene: id },
    {
      access: 'gm-or-all',
      speaks: () => true,
      decide(play, { scene }) {
        const prepared = sceneAt(play.table, scene);
        return prepared ? show(play, scene, prepared) : NO_SUCH_SCENE;
      },
    },
  ),
  command(
    'stage.clear',
    {},
    {
      access: 'gm-or-all',
      decide: (play) => (play.state.scene ? void play.emit(stageCleared.of({})) : NO_SCENE),
    },
  ),
  command(
    'stage.enter',
    { person: id },
    {
      access: 'gm-or-all',
      speaks: () => true,
      decide(play, { person: id }) {
        const { scene } = play.state;
        const person = play.table.people?.[id];
        if (!person) return NO_SUCH_PERSON;
        if (!scene) return NO_SCENE;

        const shown = scene.people.find((other) => other.id === id);
        if (isSame(shown, faceOf(person))) return ON_STAGE;
        if (!shown && scene.people.length >= LIMITS.scenePeople) return STAGE_FULL;
        play.emit(personEntered.of({ person: faceOf(person) }));
      },
    },
  ),
  command(
    'stage.leave',
    { person: id },
    {
      access: 'gm-or-all',
      decide(play, { person }) {
        const shown = play.state.scene?.people.find(({ id }) => id === person);
        if (!shown) return NO_SUCH_PERSON;
        play.emit(personLeft.of({ person, name: shown.name }));
      },
    },
  ),
  command('stage.fight', {}, { access: 'gm-or-all', speaks: () => true, decide: startFight }),
];

function show(play: TablePlay, id: Id, showing: SceneShowing): Refusal | undefined {
  const { game, table, state } = play;
  if (!game.staging) return noStageIn(game);

  const people = showing.people.flatMap((person) => table.people?.[person] ?? []).map(faceOf);
  if (people.length < showing.people.length) return NO_SUCH_PERSON;

  const { title, text, picture } = showing;
  // A scene that is shown again, to correct it, is still the same scene.
  const same = state.scene?.id === id ? state.scene : undefined;
  const scene: Scene = {
    id,
    title,
    text,
    ...(picture && { picture }),
    people,
    ...(same?.fought && { fought: true }),
  };
  if (isSame(scene, same)) return ON_STAGE;

  const refusal = same ? undefined : game.staging.makeWay(play);
  if (refusal) return refusal;
  play.emit(sceneShown.of({ scene }));

  // The scene stands even if this cannot be asked, as when it has been already.
  const calledFor = same ? undefined : game.staging.sceneRuling?.(play.state);
  if (calledFor) ruleOn(play, calledFor);
}

/** Without a GM the game's own command goes to the vote, so that voters see the foes themselves. */
function startFight(play: TablePlay): Refusal | undefined {
  const { game, table, state } = play;
  if (!game.staging) return noStageIn(game);
  if (!state.scene) return NO_SCENE;

  const encounter = state.scene.fought ? undefined : sceneAt(table, state.scene.id)?.encounter;
  const prepared = encounter === undefined ? undefined : table.shelf[encounter];
  if (encounter && !prepared) return NO_SUCH_ENCOUNTER;

  return ruleOn(play, game.staging.fightCommand(state.scene, prepared));
}

function ruleOn(play: TablePlay, command: Command): Refusal | undefined {
  const { game, state, actor } = play;
  const ruling = actor.gm ? undefined : game.ruling(game.view(state, 'public'), command, actor);
  return ruling ? propose(play, command, ruling) : play.enact(command);
}

/** While its text stands the entry stays, or nothing would be left by which to take that out. */
function tellScene({ id, title, text, picture, people }: Scene): Narration {
  const hasText = plain(text, '') !== '';
  return {
    kind: 'move',
    text: isErased(title) && hasText ? ERASED : title,
    ...(hasText && { body: text }),
    ...(people.length > 0 && { detail: people.map(({ name }) => `${name} is here`) }),
    ...(picture && { picture }),
    milestone: 'scene',
    scene: id,
    stage: 'clear',
  };
}
