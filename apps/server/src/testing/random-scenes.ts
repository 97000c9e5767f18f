/* What random players do with scenes and people. */

import type { AnyCommand, Situation } from './random-content.ts';

export function sceneCommand({ chance, view, picture }: Situation): AnyCommand | undefined {
  const { scenes = [], people = {}, shelf = {} } = view.table;
  const { id: scene, ...sceneBase } = chance.pick(scenes) ?? { id: undefined };
  const { id: person, ...personBase } = chance.pick(Object.values(people)) ?? { id: undefined };

  const showing = () => ({
    title: chance.name(),
    text: chance.oneIn(4) ? '' : chance.line(),
    picture: chance.oneIn(2) ? picture : undefined,
    people: Object.keys(people).filter(() => chance.oneIn(2)),
  });
  const plan = () => ({
    ...showing(),
    notes: chance.line(),
    encounter: chance.pick(Object.keys(shelf)),
  });
  const somebody = () => ({ name: chance.name(), portrait: picture, notes: chance.line() });
  const editScene = () => ({
    id: scene,
    base: sceneBase,
    scene: { ...sceneBase, text: chance.line() },
  });
  const editPerson = () => ({ id: person, base: personBase, person: somebody() });

  return chance.weighted<() => AnyCommand>([
    [3, () => ({ type: 'person.put', person: somebody() })],
    [1, () => ({ type: 'person.put', ...editPerson() })],
    [1, () => ({ type: 'person.remove', person })],
    [3, () => ({ type: 'chat.say', as: person, text: chance.line() })],
    [3, () => ({ type: 'scene.put', scene: plan() })],
    [2, () => ({ type: 'scene.put', ...editScene() })],
    [1, () => ({ type: 'scene.move', scene, to: chance.below(3) })],
    [1, () => ({ type: 'scene.remove', scene })],
    [4, () => ({ type: 'scene.show', scene })],
    [2, () => ({ type: 'stage.show', ...showing() })],
    [2, () => ({ type: 'stage.enter', person })],
    [1, () => ({ type: 'stage.leave', person })],
    [3, () => ({ type: 'stage.fight' })],
    [1, () => ({ type: 'stage.clear' })],
    [1, () => ({ type: 'evening.end', ...(chance.oneIn(2) && { recap: chance.line() }) })],
  ])?.();
}
