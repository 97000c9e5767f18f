import type { Narration } from '../../game/index.ts';
import { narrateAspect, narrateEdit, narrateEntrance, narrateReturn } from './narrate-heroes.ts';
import { narrateAnswer, narrateAttempt, narratePause } from './narrate-rolls.ts';
import type { Event, EventOf, Part } from './schemas/index.ts';
import { adjustments, counted, headingOf, pairName, quoting, signed, stoneOf } from './wording.ts';

const REROLLED = { first: 'the first prompt', second: 'the second prompt', omen: 'the omen' };

const move = (text: string, more?: Partial<Narration> & { data?: Part }): Narration => ({
  kind: 'move',
  text,
  ...more,
});

/** A move that the book tells in other words, or in the same. */
const turn = (text: string, line = `${text}.`, aside?: string): Narration =>
  move(text, { data: { type: 'turn', line, ...(aside && { aside }) } });

export function narrate(event: Event): Narration {
  const by = 'by' in event && event.by !== undefined ? { by: event.by } : {};
  const rolls = 'rolls' in event && event.rolls.length > 0 ? { rolls: event.rolls } : {};
  return { ...by, ...rolls, ...describe(event) };
}

function describe(event: Event): Narration {
  switch (event.type) {
    case 'story.begun':
      return move(`Tale ${event.number}: ${event.title}`, {
        mark: 'start',
        data: { type: 'title', tale: event.number },
      });
    case 'story.ended':
      return move(lastWords(event), { mark: 'end' });
    case 'goal.set':
      return event.reached === undefined
        ? turn(`The goal: “${event.goal}”`, `One thing must be done: “${event.goal}”`)
        : turn(
            `“${event.reached}” is achieved. The new goal: “${event.goal}”`,
            `“${event.reached}” is done. Another task waits: “${event.goal}”`,
          );
    case 'journal.written': {
      const { text, after } = event;
      return {
        kind: 'story',
        text,
        ...(after && { data: { type: 'sequel', after } satisfies Part }),
      };
    }
    case 'tables.edited':
      return bookkeeping('The tables are rewritten', event.changes);
    case 'grave.inscribed':
      return move(`${event.name}’s stone now reads: “${event.epitaph}”`, {
        by: event.grave,
        data: { type: 'inscription', stone: stoneOf(event) },
      });

    case 'hero.joined':
      return narrateEntrance(event);
    case 'hero.carried':
      return narrateReturn(event);
    case 'hero.edited':
      return narrateEdit(event);
    case 'hero.left':
      return turn(`${event.name} leaves the party`);
    case 'hero.fell':
      return move(stoneOf(event.grave), { by: event.grave.id, mark: 'fall' });
    case 'aspect.written':
      return narrateAspect(event);
    case 'aspect.treated':
      return turn(`${event.name} is treated for ${event.aspectName}`);
    case 'aspect.erased':
      return move(`${event.name} loses an aspect: ${event.aspectName}`);

    case 'scene.opened':
      return sceneHeading(event);
    case 'scene.taken':
      return turn(`${event.name} steps in`);
    case 'scene.passed':
      if (event.text) return { kind: 'story', text: event.text };
      return turn(event.as === 'branch' ? 'The story branches' : 'A quiet moment passes');
    case 'obstacle.faced':
      if (event.unwritten) return bookkeeping(`The obstacle is ${event.obstacle.text}`);
      return { kind: 'story', text: event.obstacle.text };
    case 'obstacle.fixed':
      return bookkeeping(
        `The resistance is ${event.dc ? `fixed at DC ${event.dc}` : 'open again'}`,
      );
    case 'obstacle.dropped':
      return turn(`${event.name} gives up the question`);

    case 'attempt.paused':
      return narratePause(event);
    case 'attempt.resolved':
      return narrateAttempt(event);
    case 'training.raised': {
      const price = event.cost === 0 ? 'free' : `for ${event.cost} XP`;
      return move(`A lesson learned: ${pairName(event)} is now ${signed(event.level)}, ${price}`, {
        data: { type: 'consequence' },
      });
    }

    case 'doom.gained':
      return tokenGained(`DOOM rises to ${event.doom}`, event.text);
    case 'inspiration.gained':
      return tokenGained('INSPIRATION is gained', event.text);
    case 'prompt.rerolled': {
      const { on, prompt } = event;
      return move(`INSPIRATION turns ${REROLLED[on]} into ${prompt.word}`, {
        data: { type: 'reroll', on, word: prompt.word },
      });
    }
    case 'day.begun':
      return turn(`Day ${event.day} dawns, and daily uses return`, 'A new day dawns.');
    case 'party.adjusted':
      return bookkeeping(`Set by hand: ${adjustments(event)}`, event.changes);

    case 'oracle.answered':
      return narrateAnswer(event.answer);
    case 'dungeon.entered':
      return turn(
        `Into ${event.name}, a dungeon of ${counted(event.size, 'room')}`,
        `The way leads into ${event.name}.`,
        `A dungeon of ${counted(event.size, 'room')}`,
      );
    case 'room.entered':
      return move(`On to room ${event.room + 1} of ${event.size}`);
    case 'dwellers.learned':
      return move(`Whoever lives here is on page ${event.page} of your monster manual`);
    case 'dungeon.left':
      return turn(
        `Out of ${event.name}${event.cleared ? ', with every room overcome' : ''}`,
        `${event.name} is left behind.`,
      );
  }
}

function tokenGained(gain: string, deed: string): Narration {
  return turn(quoting(gain, deed), deed, gain);
}

function sceneHeading({ scene, prompts }: EventOf<'scene.opened'>): Narration {
  const words = prompts.map(({ word }) => word);
  return move(headingOf(scene, words), { mark: 'round', data: { type: 'heading', scene, words } });
}

function lastWords({ ending, goal }: EventOf<'story.ended'>): string {
  if (ending === 'triumph') return `“${goal}” is achieved. The end.`;
  return ending === 'death' ? 'Nobody is left to go on. The end.' : 'The book is closed. The end.';
}

function bookkeeping(text: string, detail: string[] = []): Narration {
  return move(text, { bookkeeping: true, ...(detail.length > 0 && { detail }) });
}
