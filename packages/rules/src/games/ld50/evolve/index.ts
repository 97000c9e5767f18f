import type { Event, State } from '../schemas/index.ts';
import { evolveStory, newStory } from './story.ts';

/** Older graves leave the state, and stay in the book. It is part of the stored format. */
export const GRAVES_KEPT = 50;

export function evolve(draft: State, event: Event): void {
  evolveHeroes(draft, event);

  if (event.type === 'tables.edited') draft.tables = event.tables;
  else if (event.type === 'story.begun') draft.story = newStory(event);
  else if (draft.story) evolveStory(draft.story, event);
}

function evolveHeroes(draft: State, event: Event): void {
  const { characters, graveyard } = draft;
  const hero = 'by' in event && event.by !== undefined ? characters[event.by] : undefined;
  const aspects = () => Object.values(characters).flatMap((each) => each.aspects);

  switch (event.type) {
    case 'story.begun':
      for (const id of event.retired) delete characters[id];
      setCtd(draft, Object.keys(characters), 0);
      for (const aspect of aspects()) aspect.usedToday = 0;
      break;
    case 'day.begun':
      for (const aspect of aspects()) aspect.usedToday = 0;
      break;
    case 'attempt.resolved':
      setCtd(draft, event.heroes, event.result.ctd);
      if (event.attempt.uses.length === 0) break;
      for (const aspect of aspects()) {
        if (event.attempt.uses.includes(aspect.id)) aspect.usedToday += 1;
      }
      break;
    case 'party.adjusted':
      if (event.ctd) setCtd(draft, event.ctd.heroes, event.ctd.value);
      break;

    case 'hero.joined':
      for (const id of event.retired) delete characters[id];
      // Copied, so that a later event in the same draft cannot change this one.
      characters[event.hero.id] = {
        ...event.hero,
        aspects: event.hero.aspects.map((aspect) => ({ ...aspect })),
      };
      break;
    case 'hero.carried':
      if (hero && event.won)
        hero.training = draft.story?.training.map((pair) => ({ ...pair })) ?? [];
      break;
    case 'hero.edited':
      if (!hero) break;
      hero.name = event.name;
      hero.description = event.description;
      if (event.portrait === undefined) delete hero.portrait;
      else hero.portrait = event.portrait;
      break;
    case 'hero.left':
      delete characters[event.by];
      if (event.ctd !== undefined) {
        for (const other of Object.values(characters)) if (!other.fallen) other.ctd = event.ctd;
      }
      break;
    case 'hero.fell': {
      const fallen = characters[event.grave.id];
      if (fallen) fallen.fallen = true;
      graveyard.push({ ...event.grave });
      if (graveyard.length > GRAVES_KEPT) graveyard.shift();
      draft.buried += 1;
      break;
    }
    case 'grave.inscribed':
      for (const grave of graveyard) if (grave.id === event.grave) grave.epitaph = event.epitaph;
      break;

    case 'aspect.written': {
      if (!hero) break;
      const place = hero.aspects.findIndex(({ id }) => id === event.aspect.id);
      hero.aspects[place < 0 ? hero.aspects.length : place] = { ...event.aspect };
      break;
    }
    case 'aspect.treated': {
      const wound = hero?.aspects.find(({ id }) => id === event.aspect);
      delete wound?.holdsCtd;
      delete wound?.bleeds;
      break;
    }
    case 'aspect.erased':
      if (hero) hero.aspects = hero.aspects.filter(({ id }) => id !== event.aspect);
      break;
  }
}

function setCtd({ characters }: State, heroes: string[], ctd: number): void {
  for (const id of heroes) {
    const hero = characters[id];
    if (hero) hero.ctd = ctd;
  }
}
