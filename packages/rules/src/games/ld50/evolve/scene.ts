import type { Event, EventOf, Story } from '../schemas/index.ts';
import { plot } from './chart.ts';

export function evolveScene(story: Story, event: Event): void {
  switch (event.type) {
    case 'scene.opened':
      story.scene = event.scene;
      story.prompts = [...event.prompts];
      break;
    case 'scene.taken':
      story.lead = event.by;
      break;
    case 'scene.passed':
      story.lead = event.lead;
      story.outcome = null;
      break;
    case 'obstacle.faced':
      story.obstacle = { ...event.obstacle };
      story.outcome = null;
      break;
    case 'obstacle.fixed':
      if (!story.obstacle) break;
      story.obstacle.fixed = event.dc !== null;
      story.obstacle.dc = event.dc ?? story.obstacle.dc;
      break;
    case 'obstacle.dropped':
      story.obstacle = null;
      break;
    case 'attempt.paused':
      story.pending = { id: event.id, attempt: event.attempt };
      story.outcome = null;
      break;
    case 'attempt.resolved':
      recordAttempt(story, event);
      break;
    case 'aspect.written':
      if (event.fromOutcome && story.outcome) story.outcome.noted = true;
      break;
    case 'prompt.rerolled':
      story.inspired = false;
      if (event.on !== 'omen') story.prompts[event.on === 'first' ? 0 : 1] = event.prompt;
      else if (story.outcome) story.outcome.omen = event.prompt;
      break;
    case 'oracle.answered':
      story.answer = event.answer;
      if (event.answer.rerolled) story.inspired = false;
      break;
  }
}

function recordAttempt(story: Story, event: EventOf<'attempt.resolved'>): void {
  const { attempt, result, omen } = event;
  story.pending = null;
  story.outcome = { attempt, result, omen, noted: false, trained: false };
  story.xp = event.xp;
  story.doom = event.doom;
  story.lead = event.lead;
  if (event.discarded !== undefined) story.inspired = false;
  plot(story.chart, event.peak);

  const { obstacle } = story;
  if (!obstacle) return;
  obstacle.dc = attempt.dc;
  obstacle.tries += 1;
  if (result.verdict !== 'success' && result.verdict !== 'complication') return;

  story.obstacle = null;
  story.overcome += 1;
  if (obstacle.kind !== 'dwellers') story.prompts = [];
  const room = story.dungeon?.rooms.at(-1);
  if (room && obstacle.kind === 'room') room.cleared = true;
}
