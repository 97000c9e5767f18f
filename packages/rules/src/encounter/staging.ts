import type { Command } from '../game/game.ts';
import type { Scene } from '../game/scene.ts';
import type { CommandOf, FoeGroup, Prepared } from './commands.ts';
import { endFight } from './fight.ts';
import type { FightPlay, Hooks } from './hooks.ts';

/** A fight that is won makes way for the next scene. One that is under way goes on, and returns to it. */
export function clearField(play: FightPlay, hooks: Hooks): undefined {
  if (play.state.fight?.outcome) endFight(play, hooks);
}

/** A foe who is called as somebody in the scene is that person, and keeps their face. */
export function fightCommand({ id, people }: Scene, prepared: Prepared | undefined): Command {
  function withFace(group: FoeGroup): FoeGroup {
    const { portrait } = people.find(({ name }) => name === group.sheet.name) ?? {};
    return portrait ? { ...group, sheet: { ...group.sheet, portrait } } : group;
  }

  const foes = prepared?.kind === 'foe' ? [{ sheet: prepared.sheet }] : prepared?.foes;
  const start: CommandOf<'fight.start'> = {
    type: 'fight.start',
    ...(foes && { foes: foes.map(withFace), scene: id }),
  };
  return start;
}
