import { controls, type Viewer } from '../../../game/character.ts';
import type { Action } from '../../../game/game.ts';
import type { Command } from '../commands.ts';
import type { SeenFighter, View } from '../view.ts';
import { combatSkills, targetsOf, whyNotMove, whyNotStep } from './limits.ts';
import { moverOf, movesOf, type Move, type Mover } from './moves.ts';
import { STANCES } from './stance-names.ts';

/** Each open move on each target, alone and with the strongest skill. Attacks come first. */
export function turnActions(view: View, seen: SeenFighter): Action<Command>[] {
  const mover = moverOf(seen);
  if (!mover) return [];

  const [skill] = combatSkills(mover).sort((a, b) => b.ranks - a.ranks);
  const open = openMoves(view, mover);
  const [best] = open
    .filter(({ source }) => source === 'attack')
    .sort((a, b) => (b.threat?.dice ?? 0) - (a.threat?.dice ?? 0));
  const actions = open
    .sort((a, b) => Number(b.hostile) - Number(a.hostile))
    .flatMap((move) =>
      groupsOf(targetsOf(view, mover, move), move.mostTargets).flatMap((targets) => {
        const plain = moveAction(move, targets);
        const ways =
          move.threat && skill ? [plain, moveAction(move, targets, skill.name)] : [plain];
        return move === best ? ways.map((way) => ({ ...way, alias: 'attack' })) : ways;
      }),
    );
  return whyNotStep(view, mover) ? actions : [...actions, stepAction(mover)];
}

export function openMoves(view: View, mover: Mover): Move[] {
  return movesOf(mover).filter((move) => !whyNotMove(view, mover, move));
}

export function moveAction(move: Move, targets: SeenFighter[], skill?: string): Action<Command> {
  const names = targets.map(({ name }) => name).join(', ');
  const ids = targets.map(({ id }) => id);
  return {
    label: `${move.name} on ${names}${skill ? `, with ${skill}` : ''}`,
    command: move.command(ids, skill),
  };
}

export function stepAction({ id: by, far }: Mover): Action<Command> {
  return {
    label: far ? 'Advance' : 'Retreat',
    command: { type: 'position.change', by, to: far ? 'near' : 'far' },
  };
}

/** One full group that starts at each target, which covers everybody without listing every subset. */
function groupsOf<Target>(targets: Target[], size: number): Target[][] {
  if (targets.length <= size) return targets.length > 0 ? [targets] : [];
  const twiceRound = [...targets, ...targets];
  return targets.map((_, first) => twiceRound.slice(first, first + size));
}

export function stanceActions(view: View, viewer: Viewer): Action<Command>[] {
  return view.prompts.flatMap(({ id, on }) => {
    const asked = view.characters[on];
    if (!asked || !controls(viewer, asked)) return [];
    return STANCES.map((stance) => ({
      label: `${asked.name}: ${stance}`,
      command: { type: 'stance.choose', prompt: id, stance },
    }));
  });
}
