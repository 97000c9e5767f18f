import type { Opening } from '../../game/index.ts';
import type { Ld50Play } from './decide/play.ts';
import { beginStory } from './decide/story.ts';
import { leadOf } from './party.ts';
import { TALES } from './tales.ts';

const FIRST_OBSTACLE = 'The causeway has sunk, and something pale is waiting in the gap.';

/** A trial starts at the first page of a tale, and a demo at its first obstacle. */
export function open(play: Ld50Play, opening: Opening): void {
  const [tale] = TALES;
  beginStory(play, {
    type: 'story.begin',
    title: tale.title,
    setting: play.passage(tale.setting),
    opening: play.passage(tale.opening),
    goal: play.passage(tale.goal),
    hero: { ...tale.hero, description: play.passage(tale.hero.description) },
  });

  const hero = leadOf(play.state);
  if (opening === 'trial' || !hero) return;
  play.emit({ type: 'scene.opened', by: hero.id, scene: 1, prompts: [], rolls: [] });
  play.emit({
    type: 'obstacle.faced',
    by: hero.id,
    obstacle: { text: play.passage(FIRST_OBSTACLE), kind: 'scene', dc: 10, fixed: false, tries: 0 },
  });
}
