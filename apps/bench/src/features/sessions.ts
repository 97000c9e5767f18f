import type { SessionApi } from '@roundkeeper/client';
import { kit as aym } from '@roundkeeper/rules/games/aym';
import { kit as overlord } from '@roundkeeper/rules/games/overlord';
import type { SessionView } from '@roundkeeper/rules/table';
import { longSkirmish } from '../contenders/long-skirmish.ts';
import { times } from '../load/times.ts';
import { accepted, type TestBed } from './test-bed.ts';

const KITS = { overlord, aym };
export type FightingGame = keyof typeof KITS;

/** Markdown of about this many characters, in which no two lines are the same. */
export function prose(length: number, seed: number): string {
  const line = (place: number): string =>
    `- Day ${seed}.${place}: we owe *Zoë* ${place * 7} coins.`;
  const lines = Array.from({ length: length / 30 }, (_, place) => line(place));
  return lines.join('\n').slice(0, length).trim();
}

export async function spectatorOf(gm: SessionApi): Promise<SessionApi> {
  return gm.server.session(gm.id, (await gm.invites()).spectator);
}

/** Foes of every archetype and of many levels, no two alike, half of them on the party's side. */
export function variedFoes(game: FightingGame, count: number): { sheet: object; side?: string }[] {
  const kit = KITS[game];
  return Array.from({ length: count }, (_, index) => {
    const level = game === 'aym' ? 1 + (index % 5) : 60 + (index % 41);
    const archetype = kit.archetypes[Math.floor(index / 2) % kit.archetypes.length]?.id ?? '';
    const sheet = { ...kit.foe(level, archetype), name: `Zoë the ${index + 1}th` };
    return index % 2 === 0 ? { sheet } : { sheet, side: 'Party' };
  });
}

export async function largeFight(
  bed: TestBed,
  game: FightingGame,
  size: number,
): Promise<SessionApi> {
  const gm = await bed.create({ game, timed: false });
  await gm.send({ type: 'foes.add', foes: variedFoes(game, size) });
  await gm.send({ type: 'fight.start' });
  return gm;
}

/** Overlord fights, one after another, with the seeds revealed so that the dice can be checked. */
export async function campaign(bed: TestBed, rows: number): Promise<SessionApi> {
  const { gm } = await longSkirmish(bed.host.url, rows);
  await gm.send({ type: 'dice.reveal' });
  await gm.send({ type: 'dice.reveal', secret: true });
  return gm;
}

/** AYM fights of eight, one after another, played by the listed moves. */
export async function longBrawl(bed: TestBed, moves: number): Promise<SessionApi> {
  const gm = await bed.create<SessionView>({ game: 'aym', timed: false });
  const player = await bed.play(gm);

  for (let move = 0; move < moves; move++) {
    if (move % 100 === 0) {
      if (move > 0) await player.send({ type: 'fight.end' });
      const characters = Object.keys((await gm.view()).view.game.characters);
      if (characters.length > 0) await accepted(player, { type: 'combatants.remove', characters });
      await accepted(player, { type: 'foes.add', foes: variedFoes('aym', 8) });
      await accepted(player, { type: 'fight.start' });
    }
    const actions = await gm.actions();
    await accepted(
      player,
      actions[move % actions.length]?.command ?? { type: 'dice.roll', notation: 'd6' },
    );
  }
  await gm.send({ type: 'dice.reveal' });
  return gm;
}

/** A table that mostly talks, and now and then rolls. */
export async function longTalk(bed: TestBed, rows: number): Promise<SessionApi> {
  const gm = await bed.create<object>({ game: 'overlord' });
  const player = await bed.play(gm);
  await times(rows, (nth) =>
    accepted(
      player,
      nth % 5 === 0
        ? { type: 'dice.roll', notation: '4d6kh3+2 # luck' }
        : { type: 'chat.say', text: prose(120, nth) },
    ),
  );
  await gm.send({ type: 'dice.reveal' });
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
export async function longStory(bed: TestBed, moves: number): Promise<SessionApi> {
  const gm = await bed.create<object>({ game: 'ld50', demo: true });
  const player = await bed.play(gm);

  for (let move = 0; move < moves; move++) {
    const actions = move % 3 === 0 ? [] : await gm.actions();
    const journal = { type: 'journal.write', text: `Day ${move}. ${'Ещё один шаг. '.repeat(40)}` };
    const isOver = move % 3 !== 0 && actions.length === 0;
    await accepted(player, isOver ? STORY : (actions[move % actions.length]?.command ?? journal));
  }
  return gm;
}
