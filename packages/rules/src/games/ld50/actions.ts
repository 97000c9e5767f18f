import { controls, type Action, type Viewer } from '../../game/index.ts';
import { LD50_LIMITS } from './limits.ts';
import { aspectOnOffer } from './outcome.ts';
import { leadOf, living, running } from './party.ts';
import type { Command, Hero, State, Story } from './schemas/index.ts';
import { lessonOf } from './training.ts';
import { pairName, promptWords, signed } from './wording.ts';

type Move = Action<Command>;

export function actions(view: State, viewer: Viewer): Move[] {
  const story = running(view);
  if (!story) return [];

  return living(view)
    .filter((hero) => controls(viewer, hero))
    .flatMap((hero) => movesOf(view, story, hero));
}

function movesOf(view: State, story: Story, hero: Hero): Move[] {
  const by = hero.id;
  if (story.pending) {
    if (story.pending.attempt.by !== by) return [];
    return [
      { label: 'Keep the roll', command: { type: 'attempt.answer', by, reroll: false } },
      { label: 'Spend INSPIRATION', command: { type: 'attempt.answer', by, reroll: true } },
    ];
  }

  const offers = story.outcome?.attempt.by === by ? offersTo(view, story, hero) : [];
  if (leadOf(view)?.id !== by) {
    return [...offers, { label: `${hero.name} steps in`, command: { type: 'scene.take', by } }];
  }
  return [...sceneMoves(view, story, hero), ...offers];
}

function sceneMoves({ tables }: State, { obstacle, prompts }: Story, { id: by }: Hero): Move[] {
  if (obstacle) {
    const { dc } = obstacle;
    const pairs = tables.actions.flatMap((action) =>
      tables.approaches.map((approach) => ({ action, approach })),
    );
    return pairs.map((pair) => ({
      label: `${pairName(pair)} against DC ${dc}`,
      command: { type: 'attempt.roll', by, ...pair, dc },
    }));
  }
  if (prompts.length === 0) {
    return [{ label: 'Roll the prompts', command: { type: 'scene.open', by } }];
  }

  const obstacles = tables.resistances.map(({ name, dc }): Move => ({
    label: `Face ${promptWords(prompts)}: ${name}, DC ${dc}`,
    command: { type: 'obstacle.face', by, dc },
  }));
  return [
    ...obstacles,
    { label: 'Make it an intermission', command: { type: 'scene.pass', by, as: 'intermission' } },
  ];
}

function offersTo(view: State, story: Story, { id: by, aspects }: Hero): Move[] {
  const offers: Move[] = [];

  const aspect = aspectOnOffer(story);
  if (aspect && aspects.length < LD50_LIMITS.aspects) {
    offers.push({ label: `Write down: ${aspect.name}`, command: { type: 'outcome.note', by } });
  }
  const lesson = lessonOf(story, view.rules);
  if (lesson && !lesson.barred) {
    const label = `Train ${pairName(lesson)} to ${signed(lesson.level)}`;
    offers.push({ label, command: { type: 'training.raise', by } });
  }
  return offers;
}
