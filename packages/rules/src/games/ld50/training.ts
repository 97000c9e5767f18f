import { refuse, type Refusal } from '@roundkeeper/protocol';
import { HIGHEST_NUMBER, LD50_LIMITS, TRAINING_CAP } from './limits.ts';
import type { Pair, Rules, Story, Training } from './schemas/index.ts';

export function samePair(one: Pair, other: Pair): boolean {
  return one.action === other.action && one.approach === other.approach;
}

export function levelIn(training: Training, pair: Pair, rules: Rules): number {
  const level = training.find((trained) => samePair(trained, pair))?.level ?? 0;
  return rules.capTraining ? Math.min(level, TRAINING_CAP) : level;
}

/** A party is as well trained in each pair as its best member. */
export function pooled(...trainings: Training[]): Training {
  const best = new Map<string, Training[number]>();
  for (const trained of trainings.flat()) {
    const key = JSON.stringify([trained.action, trained.approach]);
    if (trained.level > (best.get(key)?.level ?? 0)) best.set(key, trained);
  }
  return [...best.values()].slice(0, LD50_LIMITS.trainedPairs);
}

interface Lesson extends Pair {
  level: number;
  cost: number;
  /** Why it cannot be taken, if it cannot. */
  barred: Refusal | undefined;
}

/** The level of training that the last failure offers. */
export function lessonOf({ outcome, training, xp }: Story, rules: Rules): Lesson | undefined {
  if (!outcome || outcome.trained) return undefined;
  if (outcome.result.verdict !== 'failure' && outcome.result.verdict !== 'boon') return undefined;

  const { action, approach } = outcome.attempt;
  const present = levelIn(training, outcome.attempt, rules);
  const cap = rules.capTraining ? TRAINING_CAP : HIGHEST_NUMBER;

  let barred: Refusal | undefined;
  if (present >= cap) barred = refuse('above_maximum', `Training stops at +${cap}`);
  else if (present > xp) barred = refuse('too_little_xp', `Needs ${present} XP; you have ${xp}`);
  else if (present === 0 && training.length >= LD50_LIMITS.trainedPairs) {
    barred = refuse(
      'too_many_trained_pairs',
      `A party can be trained in at most ${LD50_LIMITS.trainedPairs} pairs`,
    );
  }
  return { action, approach, level: present + 1, cost: present, barred };
}
