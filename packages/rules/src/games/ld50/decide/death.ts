import { living } from '../party.ts';
import type { Grave, Hero, Story } from '../schemas/index.ts';
import type { Ld50Play } from './play.ts';

/** What a stone says until its player writes something better. */
const EPITAPHS = [
  'Went a little further than was wise.',
  'Knew the odds, and rolled.',
  'The road was longer than the luck.',
  'Meant to be home by supper.',
  'Very nearly made it.',
  'It seemed a good plan at the time.',
  'Brave to the last, and slightly beyond.',
];

export function bury(
  play: Ld50Play,
  story: Story,
  heroes: Hero[],
  blow: Pick<Grave, 'die' | 'ctd'>,
): void {
  const { number, title, goal, scene, overcome } = story;

  for (const { id, name, owner } of heroes) {
    const epitaph = EPITAPHS[(play.state.buried + scene) % EPITAPHS.length] ?? '';
    const cause = story.obstacle?.text ?? '';
    play.emit({
      type: 'hero.fell',
      grave: {
        id,
        name,
        owner,
        story: number,
        title,
        goal,
        cause,
        scene,
        overcome,
        epitaph,
        ...blow,
      },
    });
  }
  if (living(play.state).length === 0) play.emit({ type: 'story.ended', ending: 'death', goal });
}
