/* The book's own sentences, for what the feed says in the terms of the rules. */

import { TRAINING_BONUS } from './resolution.ts';
import type { Bonus, PartOf, Verdict } from './schemas/index.ts';
import { readingOf, signed, UNNAMED_CIRCUMSTANCE, VERDICT_NAMES } from './wording.ts';

const DEEDS = new Map([
  ['Assault', 'attacks'],
  ['Prepare', 'makes ready'],
  ['Parley', 'speaks up'],
  ['Abandon', 'turns away'],
  ['Sneak', 'steals forward'],
  ['Divert', 'makes a distraction'],
  ['Investigate', 'looks closer'],
  ['Endure', 'holds on'],
]);

const MANNERS = new Map([
  ['Bravely', 'without flinching'],
  ['Agilely', 'in a flash'],
  ['Cleverly', 'with a plan in mind'],
  ['Patiently', 'in no hurry'],
  ['Magically', 'with a whispered spell'],
  ['Forcefully', 'with all their might'],
]);

/** The die picks one, so that a long tale repeats itself less and always reads the same. */
const RESULTS: Record<Verdict, string[]> = {
  success: ['and it works', 'and the way is clear', 'and all goes well'],
  complication: [
    'and it works, at a price',
    'and wins through, though trouble follows',
    'and the way is clear, but not for nothing',
  ],
  boon: [
    'and it fails, though some good comes of it',
    'and gets no further, but luck lends a hand',
    'and falls short, yet all is not lost',
  ],
  failure: ['but it goes badly', 'and only makes things worse', 'but it is no use'],
  death: ['and it is the last thing they do', 'and does not live to try again'],
};

export function tellEntrance({ tale, name, description, aspects }: PartOf<'entrance'>): string {
  const who = description ? `${name}, ${description.replace(/\.$/, '')}` : name;
  const entrance = tale === undefined ? `The road goes on for ${who}.` : `Here is ${who}.`;
  return aspects.length > 0 ? `${entrance} What people say: ${aspects.join('; ')}.` : entrance;
}

export function tellAttempt(attempt: PartOf<'attempt'>): string {
  const { name, action, approach, die, verdict, bonuses, wasFatal } = attempt;
  // Nobody can tell what part of speech a word from a group's own table is.
  const deed = [DEEDS.get(action) ?? 'makes a move', MANNERS.get(approach)].filter(Boolean);
  const results = RESULTS[verdict];

  return [
    ...circumstancesOf(bonuses),
    `${name} ${deed.join(' ')}, ${results[Math.floor(die / 2) % results.length]}.`,
    ...(wasFatal && verdict !== 'death' ? ['Death misses by a hair.'] : []),
  ].join(' ');
}

function circumstancesOf(bonuses: Bonus[]): string[] {
  const named = bonuses.filter(
    ({ name }) => name !== TRAINING_BONUS && name !== UNNAMED_CIRCUMSTANCE,
  );
  const sentence = (start: string, some: Bonus[]) =>
    some.length > 0 ? [`${start}: ${some.map(({ name }) => name).join('; ')}.`] : [];

  const helps = named.filter(({ value }) => value >= 0);
  const hinders = named.filter(({ value }) => value < 0);
  return [...sentence('This much helps', helps), ...sentence('This much hinders', hinders)];
}

/** The aside to an attempt: its dice and its arithmetic. */
export function explainAttempt(attempt: PartOf<'attempt'>): string {
  const { action, approach, die, bonuses, total, dc, verdict, discarded, omen } = attempt;
  const terms = [`rolled ${die}`, ...bonuses.map(({ name, value }) => `${name} ${signed(value)}`)];
  const sum = bonuses.length > 0 ? `${terms.join(', ')}, making ${total}` : terms.join();

  return [
    `${action} (${approach}): ${sum} against DC ${dc}.`,
    ...(discarded === undefined ? [] : [`INSPIRATION threw away a roll of ${discarded}.`]),
    `${VERDICT_NAMES[verdict]}.`,
    ...attempt.effects,
    ...(omen === undefined ? [] : [readingOf(omen, verdict === 'boon')]),
  ].join(' ');
}

export function tellAnswer({ question, yes }: PartOf<'answer'>): string {
  const asked = /[\p{L}\p{N}]$/u.test(question) ? `${question}?` : question;
  return `${asked} ${yes ? 'Yes' : 'No'}.`;
}
