import { id, picture, roll, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { aspect, aspectSheet, count, hero, pair, training } from './hero.ts';
import { named } from './named.ts';
import { answer, attempt, followed, obstacle, prompt, rerollable, result } from './scene.ts';
import { ending, grave } from './state.ts';
import { dc, tables } from './tables.ts';

const { name, passage: text } = stored;
const changes = z.array(stored.wording).optional();
const rolls = z.array(roll);
/** A hero, under the name that they had at the time. */
const who = { by: id, name };

export const event = z.discriminatedUnion('type', [
  named('story.begun', {
    number: count,
    title: name,
    setting: text,
    opening: text,
    goal: text,
    /** The heroes of the last story who are not in this one. */
    retired: z.array(id),
    training,
  }),
  named('story.ended', { ending, goal: text }),
  named('goal.set', { goal: text, reached: text.optional() }),
  named('journal.written', { text, by: id.optional(), after: followed.optional() }),
  named('tables.edited', { tables, changes }),
  named('grave.inscribed', { grave: id, name, epitaph: text }),

  named('hero.joined', {
    hero,
    retired: z.array(id),
    training,
  }),
  named('hero.carried', {
    ...who,
    description: text,
    aspects: z.array(aspectSheet),
    /** The last story was won, so the training that this one starts with is the hero's to keep. */
    won: z.boolean(),
  }),
  named('hero.edited', {
    ...who,
    description: text,
    portrait: picture.optional(),
    changed: z.array(z.enum(['name', 'description', 'portrait'])).optional(),
    formerName: name.optional(),
    /** Format 1 alone has this, in place of `changed`. */
    onlyPortrait: z.literal(true).optional(),
  }),
  named('hero.left', {
    ...who,
    /** The CTD that the party shares, which stays with the others. */
    ctd: count.optional(),
  }),
  named('hero.fell', { grave }),
  named('aspect.written', {
    ...who,
    aspect,
    fromOutcome: z.boolean(),
    was: aspectSheet.optional(),
  }),
  named('aspect.treated', { ...who, aspect: id, aspectName: name }),
  named('aspect.erased', { ...who, aspect: id, aspectName: name }),

  named('scene.opened', { by: id, scene: count, prompts: z.array(prompt), rolls }),
  named('scene.taken', who),
  named('scene.passed', { by: id, as: z.enum(['intermission', 'branch']), text, lead: id }),
  named('obstacle.faced', {
    by: id,
    obstacle,
    /** The player wrote nothing, so its text is the scene's prompts. */
    unwritten: z.literal(true).optional(),
  }),
  named('obstacle.fixed', { dc: dc.nullable() }),
  named('obstacle.dropped', who),

  named('attempt.paused', { id, attempt, rolls }),
  named('attempt.resolved', {
    attempt,
    result,
    /** The heroes whose CTD the result sets. */
    heroes: z.array(id),
    /** The party's highest CTD afterwards. */
    peak: count,
    /** The face that INSPIRATION threw away. */
    discarded: count.optional(),
    /** Whether that face would have been death. */
    wasFatal: z.boolean().optional(),
    omen: prompt.nullable(),
    xp: count,
    doom: count,
    doomFell: z.literal(true).optional(),
    lead: id,
    rolls,
  }),
  named('training.raised', { by: id, ...pair.shape, level: count, cost: count }),

  named('doom.gained', { doom: count, text }),
  named('inspiration.gained', { text }),
  named('prompt.rerolled', { on: rerollable, prompt, rolls }),
  named('day.begun', { day: count }),
  named('party.adjusted', {
    ctd: z.object({ heroes: z.array(id), value: count, peak: count }).optional(),
    xp: count.optional(),
    doom: count.optional(),
    inspired: z.boolean().optional(),
    training: training.optional(),
    changes,
  }),

  named('oracle.answered', { answer, rolls }),
  named('dungeon.entered', { by: id, name, size: count, rolls }),
  named('room.entered', { room: count, size: count }),
  named('dwellers.learned', { page: count, rolls }),
  named('dungeon.left', { name, cleared: z.boolean() }),
]);

export type Event = z.infer<typeof event>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
