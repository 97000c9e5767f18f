import type { Narration } from '../../game/index.ts';
import type { EventOf, HeroSheet, Part, PartOf } from './schemas/index.ts';
import { pairName, quoting, signed, withEffect } from './wording.ts';

export function narrateEntrance({ hero }: EventOf<'hero.joined'>): Narration {
  const training = hero.training.map((pair) => `Trained: ${pairName(pair)} ${signed(pair.level)}`);
  return {
    // Undo keeps a hero who joined later, so it must not strike out their entrance.
    kind: hero.founding ? 'move' : 'table',
    text: quoting(`Enter ${hero.name}`, hero.description),
    by: hero.id,
    detail: [...hero.aspects.map(withEffect), ...training],
    data: { ...entranceOf(hero), tale: hero.joinedIn } satisfies Part,
  };
}

export function narrateReturn(hero: EventOf<'hero.carried'>): Narration {
  return {
    kind: 'move',
    text: `${hero.name} goes on into this tale`,
    detail: hero.aspects.map(withEffect),
    data: entranceOf(hero),
  };
}

function entranceOf({
  name,
  description,
  aspects,
}: Omit<HeroSheet, 'training'>): PartOf<'entrance'> {
  return { type: 'entrance', name, description, aspects: aspects.map((aspect) => aspect.name) };
}

export function narrateEdit(event: EventOf<'hero.edited'>): Narration {
  const { name, formerName = name, description, changed = [] } = event;

  if (changed.every((field) => field === 'portrait')) {
    const text = changed.length > 0 ? `${name}’s portrait is changed` : `${name} is left unchanged`;
    return { kind: 'move', text, bookkeeping: true };
  }

  const changes = {
    name: `is now called ${name}`,
    portrait: event.portrait ? 'has a new portrait' : 'loses their portrait',
    description: description ? quoting('is described anew', description) : 'has no description now',
  };
  const told = changed.map((field) => changes[field]);
  return { kind: 'move', text: `${formerName} ${told.join(' and ')}` };
}

export function narrateAspect(event: EventOf<'aspect.written'>): Narration {
  const { name, aspect, was, fromOutcome } = event;
  const text = was
    ? `${name}’s aspect ${withEffect(was)} becomes ${withEffect(aspect)}`
    : `${name} has an aspect: ${withEffect(aspect)}`;
  return {
    kind: 'move',
    text,
    ...(fromOutcome && { data: { type: 'consequence' } satisfies Part }),
  };
}
