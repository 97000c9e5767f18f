import type { Event, EventOf, Story } from '../schemas/index.ts';
import { plot } from './chart.ts';
import { evolveDungeon } from './dungeon.ts';
import { evolveScene } from './scene.ts';

export function newStory(event: EventOf<'story.begun'>): Story {
  const { number, title, setting, opening, goal, training } = event;
  return {
    number,
    title,
    setting,
    opening,
    goal,
    ending: null,
    day: 1,
    scene: 0,
    overcome: 0,
    lead: null,
    xp: 0,
    doom: 0,
    inspired: false,
    training,
    chart: { points: [0], stride: 1, readings: 1 },
    prompts: [],
    obstacle: null,
    pending: null,
    outcome: null,
    answer: null,
    dungeon: null,
  };
}

export function evolveStory(story: Story, event: Event): void {
  switch (event.type) {
    case 'story.ended':
      story.ending = event.ending;
      break;
    case 'goal.set':
      story.goal = event.goal;
      break;
    case 'day.begun':
      story.day = event.day;
      break;
    case 'hero.joined':
      if (story.ending === null) story.training = event.training;
      break;
    case 'doom.gained':
      story.doom = event.doom;
      break;
    case 'inspiration.gained':
      story.inspired = true;
      break;
    case 'training.raised': {
      const { action, approach, level } = event;
      const others = story.training.filter(
        (pair) => pair.action !== action || pair.approach !== approach,
      );
      story.training = [...others, { action, approach, level }];
      story.xp -= event.cost;
      if (story.outcome) story.outcome.trained = true;
      break;
    }
    case 'party.adjusted':
      story.xp = event.xp ?? story.xp;
      story.doom = event.doom ?? story.doom;
      story.inspired = event.inspired ?? story.inspired;
      story.training = event.training ?? story.training;
      if (event.ctd) plot(story.chart, event.ctd.peak);
      break;
    default:
      evolveScene(story, event);
      evolveDungeon(story, event);
  }
}
