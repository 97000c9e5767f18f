import type { Narration } from '../../game/index.ts';
import type { Answer, EventOf, Part, Verdict } from './schemas/index.ts';
import { pairName, readingOf, signed, woundsIn } from './wording.ts';

const HOW_IT_GOES: Record<Verdict, string> = {
  success: 'succeeds',
  complication: 'succeeds, with a complication',
  boon: 'fails, with a boon',
  failure: 'fails',
  death: 'dies',
};

/** Tells the face and nothing of what it means, since INSPIRATION may yet change it. */
export function narratePause({ attempt }: EventOf<'attempt.paused'>): Narration {
  const text = `${attempt.name} rolls ${attempt.die}, and may spend INSPIRATION to roll again`;
  return { kind: 'move', by: attempt.by, text, bookkeeping: true };
}

export function narrateAttempt(event: EventOf<'attempt.resolved'>): Narration {
  const { attempt, result, discarded } = event;
  const effects = woundsIn(result);
  if (result.ctd !== result.ctdBefore) {
    effects.push(`CTD ${result.ctd > result.ctdBefore ? 'rises' : 'falls'} to ${result.ctd}.`);
  }
  if (event.doomFell && result.verdict !== 'death') effects.push(`DOOM falls to ${event.doom}.`);

  const sentences = [...whatHappens(event), ...effects];
  if (event.omen) sentences.push(readingOf(event.omen.word, result.verdict === 'boon'));

  const detail = [
    discarded === undefined
      ? `d20: ${attempt.die}`
      : `d20: ${attempt.die}, after INSPIRATION threw away ${discarded}`,
    ...attempt.bonuses.map(({ name, value }) => `${name} ${signed(value)}`),
    `Total ${result.total} against DC ${attempt.dc}`,
    result.verdict === 'death'
      ? `A failure with the die at or below CTD ${result.ctdBefore} is death`
      : `CTD ${result.ctdBefore} → ${result.ctd}`,
  ];
  const data = partOf(event, effects);
  return { kind: 'move', by: attempt.by, text: sentences.join(' '), detail, data };
}

function partOf(event: EventOf<'attempt.resolved'>, effects: string[]): Part {
  const { attempt, result, discarded, wasFatal = false, omen } = event;
  const { name, action, approach, die, bonuses, dc } = attempt;
  return {
    type: 'attempt',
    name,
    action,
    approach,
    die,
    bonuses,
    total: result.total,
    dc,
    verdict: result.verdict,
    effects,
    ...(discarded !== undefined && { discarded, wasFatal }),
    ...(omen && { omen: omen.word }),
  };
}

function whatHappens(event: EventOf<'attempt.resolved'>): string[] {
  const { attempt, result, discarded, wasFatal } = event;
  const { name, die } = attempt;
  const tries = `${name} tries to ${pairName(attempt)}`;
  if (discarded === undefined) return [`${tries} and ${HOW_IT_GOES[result.verdict]}.`];

  return [
    `${tries} and rolls ${discarded}${wasFatal ? ', which would be death' : ''}.`,
    `${name} spends INSPIRATION, rolls ${die} and ${HOW_IT_GOES[result.verdict]}.`,
    ...(wasFatal && result.verdict !== 'death' ? ['Death is escaped.'] : []),
  ];
}

export function narrateAnswer(answer: Answer): Narration {
  const { question, likelihood, yesFrom, shift, die, yes, rerolled } = answer;
  const reply = `${rerolled ? 'Asked again with INSPIRATION, the' : 'The'} Oracle says ${yes ? 'yes' : 'no'}.`;
  return {
    kind: 'move',
    text: question ? `“${question}” ${reply}` : reply,
    detail: [
      shift === 0 ? `d20: ${die}` : `d20: ${die}, DOOM ${signed(shift)}: ${die + shift}`,
      `${likelihood}: yes on ${yesFrom} or more`,
    ],
    data: { type: 'answer', question, yes, rerolled } satisfies Part,
  };
}
