import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { controls, theirsToSay } from '../game/character.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import type { Prompt } from './state.ts';
import { settle } from './turns.ts';

/** Holds up the fight. `on` has to be in the open, since everybody sees whom the table waits for. */
export function ask(play: FightPlay, question: Omit<Prompt, 'id'>): Id {
  const id = play.newId();
  record(play, { type: 'prompt.opened', prompt: { id, ...question } });
  return id;
}

/** The prompt, if it is still open and the sender may answer it. */
export function promptToAnswer({ state, actor }: FightPlay, id: Id): Prompt | Refusal {
  const prompt = state.prompts.find((open) => open.id === id);
  const asked = prompt && state.characters[prompt.on];
  if (!prompt || !asked) {
    return refuse('already_answered', 'That question has already been answered.', 'stale');
  }
  return controls(actor, asked) ? prompt : theirsToSay(asked);
}

/** Call `settle` or `endTurn` once the answer has taken effect. */
export function closePrompt(play: FightPlay, id: Id): void {
  record(play, { type: 'prompt.closed', prompt: id });
}

export function passPrompt(play: FightPlay, hooks: Hooks, prompt: Prompt): void {
  closePrompt(play, prompt.id);
  hooks.promptPassed?.(play, prompt);
  settle(play, hooks);
}

/** Lets whatever is pending run its course, before a ruling changes the fight under it. */
export function moveOn(play: FightPlay, hooks: Hooks): void {
  for (let [prompt] = play.state.prompts; prompt; [prompt] = play.state.prompts) {
    passPrompt(play, hooks, prompt);
  }
  hooks.movedOn?.(play);
}
