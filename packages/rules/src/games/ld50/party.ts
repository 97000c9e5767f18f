import type { Id } from '@roundkeeper/protocol';
import type { Aspect, AspectSheet, Hero, State, Story } from './schemas/index.ts';

export function living({ characters }: State): Hero[] {
  return Object.values(characters).filter((hero) => !hero.fallen);
}

/** The story, if one is being told. */
export function running({ story }: State): Story | undefined {
  return story?.ending === null ? story : undefined;
}

/** The hero whose scene it is. */
export function leadOf(state: State): Hero | undefined {
  const party = living(state);
  return party.find((hero) => hero.id === state.story?.lead) ?? party[0];
}

/** Who takes the scene after this hero. */
export function nextLead(state: State, after: Id): Id {
  const party = living(state);
  const place = party.findIndex((hero) => hero.id === after);
  return party[(place + 1) % party.length]?.id ?? after;
}

/** The heroes who share this one's CTD, and die if they do. */
export function boundTo(state: State, hero: Hero): Hero[] {
  return state.rules.separateCtd ? [hero] : living(state);
}

export function highestCtd(heroes: Hero[]): number {
  return Math.max(0, ...heroes.map((hero) => hero.ctd));
}

/** Heroes who come to share a CTD in mid-story take the highest among them. */
export function ctdOf(state: State, hero: Hero): number {
  return highestCtd(boundTo(state, hero));
}

/** The party's highest CTD once these heroes stand at `ctd`. */
export function peakAfter(state: State, heroes: Hero[], ctd: number): number {
  const others = living(state).filter((hero) => !heroes.includes(hero));
  return Math.max(ctd, highestCtd(others));
}

/** An aspect as its player wrote it. */
export function sheetOf({ id: _id, usedToday: _used, ...sheet }: Aspect): AspectSheet {
  return sheet;
}

export function isWound(aspect: Aspect): boolean {
  return aspect.holdsCtd === true || aspect.bleeds === true;
}

export function usesLeft({ usesPerDay, usedToday }: Aspect): number {
  return usesPerDay === undefined ? Infinity : Math.max(0, usesPerDay - usedToday);
}
