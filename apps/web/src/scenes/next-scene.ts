import type { Id } from '@roundkeeper/protocol';

/** The first scene that is still to be shown, counting on from the prepared one that was shown last. */
export function nextScene<Scene extends { id: Id }>(
  scenes: Scene[] = [],
  shown: Id[] = [],
): Scene | undefined {
  const last = shown.findLast((id) => scenes.some((scene) => scene.id === id));
  const later = scenes.slice(scenes.findIndex(({ id }) => id === last) + 1);
  return later.find(({ id }) => !shown.includes(id));
}
