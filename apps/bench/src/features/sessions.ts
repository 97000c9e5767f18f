import type { SessionApi } from '@roundkeeper/client';
import { kit as aym } from '@roundkeeper/rules/games/aym';
import { kit as overlord } from '@roundkeeper/rules/games/overlord';
import { veteran } from '../contenders/veteran.ts';
import { accepted, type Rig } from './rig.ts';

const KITS = { overlord, aym };
export type FightingGame = keyof typeof KITS;

/** Foes of every archetype and of many levels, no two alike, half of them on the party's side. */
export function motley(game: FightingGame, count: number): { sheet: object; side?: string }[] {
  const kit = KITS[game];
  return Array.from({ length: count }, (_, index) => {
    const level = game === 'aym' ? 1 + (index % 5) : 60 + (index % 41);
    const archetype = kit.archetypes[Math.floor(index / 2) % kit.archetypes.length]?.id ?? '';
    const sheet = { ...kit.foe(level, archetype), name: `Zoë the ${index + 1}th` };
    return index % 2 === 0 ? { sheet } : { sheet, side: 'Party' };
  });
}

export async function melee(rig: Rig, game: FightingGame, size: number): Promise<SessionApi> {
  const gm = await rig.create({ game, timed: false });
  await gm.send({ type: 'foes.add', foes: motley(game, size) });
  await gm.send({ type: 'fight.start' });
  return gm;
}

/** Overlord fights, one after another, with the seeds revealed so that the dice can be checked. */
export async function campaign(rig: Rig, rows: number): Promise<SessionApi> {
  const { gm } = await veteran(rig.host.url, rows);
  await gm.send({ type: 'dice.reveal' });
  await gm.send({ type: 'dice.reveal', secret: true });
  return gm;
}

const STORY = {
  type: 'story.begin',
  title: 'Die Überfahrt',
  setting: 'A ferry that never reaches the far bank. '.repeat(12),
  opening: 'The ferryman asks for a second coin. '.repeat(12),
  goal: 'Step ashore',
  hero: { name: 'Ysolde' },
};

/** LD50 heroes, one after another, who live by the listed moves and keep a long journal. */
export async function saga(rig: Rig, moves: number): Promise<SessionApi> {
  const gm = await rig.create<object>({ game: 'ld50', demo: true });
  const player = await rig.play(gm);

  for (let move = 0; move < moves; move++) {
    const actions = move % 3 === 0 ? [] : await gm.actions();
    const journal = { type: 'journal.write', text: `Day ${move}. ${'Ещё один шаг. '.repeat(40)}` };
    const isOver = move % 3 !== 0 && actions.length === 0;
    await accepted(player, isOver ? STORY : (actions[move % actions.length]?.command ?? journal));
  }
  return gm;
}
