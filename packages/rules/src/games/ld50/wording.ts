import { counted, signed } from '../../game/index.ts';
import type {
  AspectSheet,
  CommandOf,
  EventOf,
  Grave,
  Pair,
  Prompt,
  Result,
  Verdict,
} from './schemas/index.ts';

export { counted, signed };

export const UNNAMED_CIRCUMSTANCE = 'Circumstance';
export const UNNAMED_DUNGEON = 'The Old Ruin';
export const BLEEDING = 'Bleeding';

export const VERDICT_NAMES: Record<Verdict, string> = {
  success: 'Clean success',
  complication: 'Success, with a complication',
  boon: 'Failure, with a boon',
  failure: 'Failure',
  death: 'Death',
};

/** What each result asks of the story's next lines. */
export const NEXT_IN_THE_STORY: Record<Exclude<Verdict, 'death'>, string> = {
  success: 'You gain 1 XP. Let the next scene bring you nearer to the goal.',
  complication: 'You gain 1 XP, but something goes wrong. Let the next scene deal with it.',
  boon: 'Read it kindly: some good comes of this. The obstacle stays, but may be easier now.',
  failure: 'Read it harshly: things get worse. The obstacle stays, and may be harder now.',
};

export function pairName({ action, approach }: Pair): string {
  return `${approach} ${action}`;
}

export function promptWords(prompts: Prompt[]): string {
  return prompts.map((prompt) => prompt.word).join(' and ');
}

/** The quotation marks are how the feed knows of words that can be taken out. */
export function quoting(text: string, prose: string): string {
  return prose ? `${text}: “${prose}”` : text;
}

export function headingOf(scene: number, words: string[]): string {
  return words.length > 0 ? `Scene ${scene}: ${words.join(' and ')}` : `Scene ${scene}`;
}

export function readingOf(word: string, kindly: boolean): string {
  return `The omen is ${word}, read ${kindly ? 'kindly' : 'harshly'}.`;
}

export function stoneOf({ name, epitaph }: Pick<Grave, 'name' | 'epitaph'>): string {
  return `Here lies ${name}. “${epitaph}”`;
}

export function withEffect(aspect: AspectSheet): string {
  return `${aspect.name} (${effectOf(aspect)})`;
}

/** What an aspect does: "+½ DC, 1 use a day". */
export function effectOf({ modifier, usesPerDay, holdsCtd, bleeds }: AspectSheet): string {
  const effects = [modifier === 'scaling' ? '+½ DC' : signed(modifier)];
  if (usesPerDay !== undefined) effects.push(`${counted(usesPerDay, 'use')} a day`);
  if (holdsCtd) effects.push('CTD cannot fall');
  if (bleeds) effects.push('bleeding');
  return effects.join(', ');
}

/** What wounds did to a roll's CTD, a sentence for each. */
export function woundsIn({ held, bled }: Result): string[] {
  return [
    ...(held ? ['A wound keeps CTD from falling.'] : []),
    ...(bled ? [`Bleeding adds ${bled} to CTD.`] : []),
  ];
}

/** The values that were set by hand: "CTD 4, DOOM 1". */
export function adjustments(set: CommandOf<'party.adjust'> | EventOf<'party.adjusted'>): string {
  const levels = set.training?.map((trained) => `${pairName(trained)} ${signed(trained.level)}`);
  const changes = [
    set.ctd && `CTD ${set.ctd.value}`,
    set.xp !== undefined && `XP ${set.xp}`,
    set.doom !== undefined && `DOOM ${set.doom}`,
    set.inspired !== undefined && `INSPIRATION ${Number(set.inspired)}`,
    levels && `training (${levels.join(', ') || 'none'})`,
  ];
  return changes.filter(Boolean).join(', ');
}
