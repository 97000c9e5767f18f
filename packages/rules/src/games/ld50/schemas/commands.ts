import { holding, id, LIMITS, name, text, words } from '@roundkeeper/protocol';
import * as z from 'zod';
import { HIGHEST_NUMBER, LD50_LIMITS, MOST_DOOM } from '../limits.ts';
import { aspectSheet, count, heroDetails, heroSheet, modifier, pair, training } from './hero.ts';
import { named } from './named.ts';
import { followed, stakes, topic } from './scene.ts';
import { dc, tables } from './tables.ts';

const line = holding('passage', words(LIMITS.line));
const passage = holding('passage', words(LIMITS.message));
const optionalLine = holding('passage', text(LIMITS.line).trim()).optional();
const optionalPassage = holding('passage', text(LIMITS.message).trim()).optional();

/** The goal that was on the page. */
const goalSeen = z.strictObject({ goal: line }).optional();

/** The values that can be set by hand. */
export const values = z
  .strictObject({ ctd: count, xp: count, doom: count, inspired: z.boolean(), training })
  .partial();

/** A command's `base` is what its form started from, so that it overwrites no newer change. */
export const command = z.discriminatedUnion('type', [
  named('story.begin', {
    title: name,
    setting: passage,
    opening: passage,
    goal: line,
    /** Takes the place of the sender's heroes from the last story, who otherwise go on. */
    hero: heroSheet.optional(),
  }),
  named('story.end', { reached: z.boolean(), text: optionalPassage, base: goalSeen }),
  named('goal.replace', { reached: z.boolean(), goal: line, base: goalSeen }),
  named('journal.write', {
    text: passage,
    /** The book puts it straight after the latest result of this kind. */
    after: followed.optional(),
  }),
  named('tables.edit', { tables, base: tables.optional() }),
  named('grave.inscribe', { grave: id, epitaph: line }),

  named('hero.join', { hero: heroSheet }),
  named('hero.edit', { character: id, ...heroDetails.shape, base: heroDetails.optional() }),
  named('hero.leave', { character: id }),
  named('aspect.write', {
    character: id,
    aspect: aspectSheet,
    replaces: id.optional(),
    base: aspectSheet.optional(),
  }),
  named('aspect.treat', { character: id, aspect: id }),
  named('aspect.erase', { character: id, aspect: id }),

  named('scene.open', { by: id }),
  named('scene.take', { by: id }),
  named('scene.pass', { by: id, as: z.enum(['intermission', 'branch']), text: optionalPassage }),
  named('obstacle.face', { by: id, text: optionalPassage, dc: dc.optional() }),
  named('obstacle.fix', { dc: dc.nullable() }),

  named('attempt.roll', {
    by: id,
    ...pair.shape,
    dc,
    aspects: z
      .array(id)
      .max(LD50_LIMITS.aspects * LD50_LIMITS.partyHeroes)
      .optional(),
    circumstances: z
      .array(z.strictObject({ name, value: modifier }))
      .max(LD50_LIMITS.circumstances)
      .optional(),
    /** What the hero does, in the player's words. */
    text: optionalPassage,
  }),
  named('attempt.answer', { by: id, reroll: z.boolean() }),
  /** Answers for a player who is away. */
  named('attempt.settle', { attempt: id, reroll: z.boolean() }),
  named('outcome.note', { by: id, name: name.optional() }),
  named('training.raise', { by: id }),

  named('doom.gain', { text: optionalLine }),
  named('inspiration.gain', { text: optionalLine }),
  named('inspiration.spend', { on: z.enum(['first', 'second', 'omen', 'oracle']) }),
  named('day.begin', {}),
  named('party.adjust', {
    ctd: z.strictObject({ character: id, value: count.max(HIGHEST_NUMBER) }).optional(),
    xp: z.int32().nonnegative().optional(),
    doom: count.max(MOST_DOOM).optional(),
    inspired: z.boolean().optional(),
    training: training.optional(),
    base: values.optional(),
  }),

  named('oracle.ask', { question: optionalLine, likelihood: name, stakes }),
  named('dungeon.enter', { by: id, name }),
  named('dungeon.ask', { topic: topic.exclude(['onward']), likelihood: name }),
  named('dungeon.study', { by: id }),
  named('dungeon.desist', { by: id }),
  named('dungeon.leave', { by: id }),
]);

export type Command = z.infer<typeof command>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
