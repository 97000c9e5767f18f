import type { Id, Refusal, Roll } from '@roundkeeper/protocol';
import { sumOf } from '../../../dice/index.ts';
import type { Play } from '../../../game/index.ts';
import type { Event, Hero, Prompt, State, Story } from '../schemas/index.ts';

export type Ld50Play = Play<State, Event>;
export type Decision = Refusal | undefined;

/** A hero's move, with the story as it stood when the move began. */
export interface Move {
  play: Ld50Play;
  story: Story;
  hero: Hero;
}

export function rollDie(
  play: Ld50Play,
  label: string,
  sides: number,
  by?: Id,
): { die: number; roll: Roll } {
  const roll = play.dice.roll({ label, by, count: 1, sides });
  return { die: sumOf(roll), roll };
}

export function rollPrompt(play: Ld50Play, rerolled = false): { prompt: Prompt; roll: Roll } {
  const { prompts } = play.state.tables;
  const { die, roll } = rollDie(play, 'Prompt', prompts.length);
  return { prompt: { word: prompts[die - 1] ?? '', die, rerolled }, roll };
}

/** Puts a player's words in the story, if they wrote any. */
export function write(play: Ld50Play, text: string | undefined, by?: Id): undefined {
  if (text) play.emit({ type: 'journal.written', text, ...(by && { by }) });
}
