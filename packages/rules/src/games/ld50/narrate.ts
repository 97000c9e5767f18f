import type { Narration } from '../../game/index.ts';
import { narrateAnswer, narrateAttempt, narratePause } from './narrate-rolls.ts';
import type { Event, EventOf } from './schemas/index.ts';
import { pairName } from './training.ts';
import { adjustments, counted, effectOf, promptWords, signed } from './wording.ts';

const move = (text: string, more?: Partial<Narration>): Narration => ({
  kind: 'move',
  text,
  ...more,
});
/** The quotation marks are how the feed knows of words that can be taken out. */
const quoting = (text: string, prose: string): string => (prose ? `${text}: “${prose}”` : text);

export function narrate(event: Event): Narration {
  const by = 'by' in event && event.by !== undefined ? { by: event.by } : {};
  const rolls = 'rolls' in event && event.rolls.length > 0 ? { rolls: event.rolls } : {};
  return { ...by, ...rolls, ...describe(event) };
}

function describe(event: Event): Narration {
  switch (event.type) {
    case 'story.begun':
      return move(`Tale ${event.number}: ${event.title}`, { mark: 'start' });
    case 'story.ended':
      return move(lastWords(event), { mark: 'end' });
    case 'goal.set':
      return event.reached === undefined
        ? move(`The goal: “${event.goal}”`)
        : move(`“${event.reached}” is achieved. The new goal: “${event.goal}”`);
    case 'journal.written':
      return { kind: 'story', text: event.text };
    case 'tables.edited':
      return accounts('The tables are rewritten');
    case 'grave.inscribed':
      return move(`${event.name}’s stone now reads: “${event.epitaph}”`, { by: event.grave });

    case 'hero.joined': {
      const { id, name, description, aspects } = event.hero;
      const detail = aspects.map((aspect) => `${aspect.name} (${effectOf(aspect)})`);
      // Undo keeps a hero who joined later, so it must not strike out their entrance.
      const kind = event.hero.founding ? 'move' : 'table';
      return { kind, text: quoting(`Enter ${name}`, description), by: id, detail };
    }
    case 'hero.edited':
      if (event.onlyPortrait) return accounts(`${event.name}’s portrait is changed`);
      return move(quoting(`${event.name} is described anew`, event.description));
    case 'hero.left':
      return move(`${event.name} leaves the party`);
    case 'hero.fell': {
      const { id, name, epitaph } = event.grave;
      return move(`Here lies ${name}. “${epitaph}”`, { by: id, mark: 'fall' });
    }
    case 'aspect.written':
      return move(`${event.name} has an aspect: ${event.aspect.name} (${effectOf(event.aspect)})`);
    case 'aspect.treated':
      return move(`${event.name} is treated for ${event.aspectName}`);
    case 'aspect.erased':
      return move(`${event.name} loses an aspect: ${event.aspectName}`);

    case 'scene.opened':
      return move(sceneHeading(event), { mark: 'round' });
    case 'scene.taken':
      return move(`${event.name} steps in`);
    case 'scene.passed':
      if (event.text) return { kind: 'story', text: event.text };
      return move(event.as === 'branch' ? 'The story branches' : 'A quiet moment passes');
    case 'obstacle.faced':
      if (event.unwritten) return accounts(`The obstacle is ${event.obstacle.text}`);
      return { kind: 'story', text: event.obstacle.text };
    case 'obstacle.fixed':
      return accounts(`The resistance is ${event.dc ? `fixed at DC ${event.dc}` : 'open again'}`);
    case 'obstacle.dropped':
      return move(`${event.name} gives up the question`);

    case 'attempt.paused':
      return narratePause(event);
    case 'attempt.resolved':
      return narrateAttempt(event);
    case 'training.raised': {
      const price = event.cost === 0 ? 'free' : `for ${event.cost} XP`;
      return move(`A lesson learned: ${pairName(event)} is now ${signed(event.level)}, ${price}`);
    }

    case 'doom.gained':
      return move(quoting(`DOOM rises to ${event.doom}`, event.text));
    case 'inspiration.gained':
      return move(quoting('INSPIRATION is gained', event.text));
    case 'prompt.rerolled':
      return move(`INSPIRATION turns a prompt into ${event.prompt.word}`);
    case 'day.begun':
      return move(`Day ${event.day} dawns, and daily uses return`);
    case 'party.adjusted':
      return accounts(`Set by hand: ${adjustments(event)}`);

    case 'oracle.answered':
      return narrateAnswer(event.answer);
    case 'dungeon.entered':
      return move(`Into ${event.name}, a dungeon of ${counted(event.size, 'room')}`);
    case 'room.entered':
      return move(`On to room ${event.room + 1} of ${event.size}`);
    case 'dwellers.learned':
      return move(`Whoever lives here is on page ${event.page} of your monster manual`);
    case 'dungeon.left':
      return move(`Out of ${event.name}${event.cleared ? ', with every room overcome' : ''}`);
  }
}

function sceneHeading({ scene, prompts }: EventOf<'scene.opened'>): string {
  return prompts.length > 0 ? `Scene ${scene}: ${promptWords(prompts)}` : `Scene ${scene}`;
}

function lastWords({ ending, goal }: EventOf<'story.ended'>): string {
  if (ending === 'triumph') return `“${goal}” is achieved. The end.`;
  return ending === 'death' ? 'Nobody is left to go on. The end.' : 'The book is closed. The end.';
}

function accounts(text: string): Narration {
  return move(text, { bookkeeping: true });
}
