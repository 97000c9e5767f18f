import { controls, type Viewer } from '../game/character.ts';
import type { Action, Wait } from '../game/game.ts';
import type { CommandOf } from './commands.ts';
import type { EncounterTypes, Hooks, SeenOf } from './hooks.ts';
import type { EncounterView, Seen } from './seen.ts';
import { underWay } from './sides.ts';
import type { ViewOf } from './view.ts';

type Passing = CommandOf<'turn.end' | 'turn.skip' | 'prompt.pass'>;

/** Whether a combatant can move now. A hidden one can at any time, which reveals it. */
export function canMove(view: EncounterView, { id, hidden, down, benched }: Seen): boolean {
  if (!underWay(view) || view.prompts.length > 0) return false;
  return hidden ? !down && !benched : view.fight?.active === id;
}

export function actions<T extends EncounterTypes>(
  hooks: Hooks<T>,
  view: T['view'] & ViewOf<T>,
  viewer: Viewer,
): Action<T['command'] | Passing>[] {
  const { characters, prompts }: ViewOf<T> = view;
  const listed: Action<T['command'] | Passing>[] = [];

  for (const { id, on } of prompts) {
    const asked = characters[on];
    if (!asked || !controls(viewer, asked)) continue;
    listed.push({
      label: `${asked.name}: let it go`,
      command: { type: 'prompt.pass', prompt: id },
    });
  }
  for (const combatant of Object.values<SeenOf<T>>(characters)) {
    if (!canMove(view, combatant) || !controls(viewer, combatant)) continue;
    for (const move of hooks.moves(view, combatant)) listed.push(move);
    if (combatant.hidden) continue;
    listed.push({ label: 'End turn', command: { type: 'turn.end', by: combatant.id } });
  }
  return listed;
}

export function lapse<T extends EncounterTypes>(
  hooks: Hooks<T>,
  view: T['view'] & ViewOf<T>,
  wait: Wait,
): T['command'] | Passing {
  const { characters, prompts, fight }: ViewOf<T> = view;
  const combatant = characters[wait.on[0] ?? ''];
  if (!combatant || !fight || prompts.some(({ id }) => id === wait.id)) {
    return { type: 'prompt.pass', prompt: wait.id };
  }
  if (wait.kind === 'deadline') {
    return { type: 'turn.skip', character: combatant.id, round: fight.round };
  }
  const chosen = hooks.tactics(view, combatant, hooks.moves(view, combatant));
  return chosen?.command ?? { type: 'turn.end', by: combatant.id };
}
