import { refuse, type Refusal } from '@roundkeeper/protocol';
import { applyEdit, controls } from '../../../game/index.ts';
import { distinctName } from '../../../table/names.ts';
import { LD50_LIMITS } from '../limits.ts';
import { ctdOf, highestCtd, isWound, living, running, sheetOf } from '../party.ts';
import { aspectSheet, heroDetails } from '../schemas/hero.ts';
import type { AspectSheet, Command, CommandOf, Hero, HeroSheet } from '../schemas/index.ts';
import { pooled } from '../training.ts';
import type { Decision, Ld50Play } from './play.ts';

type SheetCommand = Extract<Command, { character: string }>;

/** In the order that the feed tells of them, which ends on the words that it quotes. */
const DETAILS = ['name', 'portrait', 'description'] as const;

export function partyIsFull(): Refusal {
  return refuse(
    'too_many_heroes',
    `A party has at most ${LD50_LIMITS.partyHeroes} heroes`,
    'limit',
  );
}

export function joinParty(play: Ld50Play, sheet: HeroSheet, founding = false): Decision {
  const { state } = play;
  const party = living(state);
  if (party.length >= LD50_LIMITS.partyHeroes) return partyIsFull();

  const hero: Hero = {
    id: play.nextCharacterId(),
    // Two players can tap one ready-made hero at once. Unlike a seat, a hero may be called "GM".
    name: distinctName(sheet.name, true, party),
    owner: play.actor.seat,
    description: sheet.description,
    aspects: sheet.aspects.map((aspect) => ({ ...aspect, id: play.newId(), usedToday: 0 })),
    training: pooled(sheet.training),
    joinedIn: state.story?.number ?? 0,
    founding,
    ctd: state.rules.separateCtd ? 0 : highestCtd(party),
    fallen: false,
  };
  play.emit({
    type: 'hero.joined',
    hero,
    retired: Object.keys(state.characters).filter((id) => state.characters[id]?.fallen),
    training: pooled(running(state)?.training ?? [], hero.training),
  });
}

export function addAspect(
  play: Ld50Play,
  hero: Hero,
  sheet: AspectSheet,
  fromOutcome = false,
): Decision {
  if (hero.aspects.length >= LD50_LIMITS.aspects) {
    return refuse(
      'too_many_aspects',
      `${hero.name} already has ${LD50_LIMITS.aspects} aspects; erase one first`,
      'limit',
    );
  }
  const aspect = { ...sheet, id: play.newId(), usedToday: 0 };
  play.emit({ type: 'aspect.written', by: hero.id, name: hero.name, aspect, fromOutcome });
}

export function changeSheet(play: Ld50Play, command: SheetCommand): Decision {
  const hero = living(play.state).find(({ id }) => id === command.character);
  if (!hero) return refuse('no_such_character', 'There is no such hero in the party', 'not_found');
  if (!controls(play.actor, hero)) {
    return refuse('not_your_character', `${hero.name} is not your hero`, 'forbidden');
  }

  switch (command.type) {
    case 'hero.edit':
      return editHero(play, hero, command);
    case 'hero.leave':
      return leaveParty(play, hero);
    default:
      return changeAspect(play, hero, command);
  }
}

function editHero(play: Ld50Play, hero: Hero, command: CommandOf<'hero.edit'>): Decision {
  const { type: _type, character, base, ...sent } = command;
  const { name, description, portrait } = hero;
  const edited = applyEdit(heroDetails, base, sent, { name, description, portrait });
  if (edited.refusal) return edited.refusal;

  const others = living(play.state).filter(({ id }) => id !== hero.id);
  const details = { ...edited.data };
  if (details.name !== name) details.name = distinctName(details.name, true, others);
  const changed = DETAILS.filter((field) => details[field] !== hero[field]);
  play.emit({
    type: 'hero.edited',
    by: character,
    ...details,
    changed,
    ...(changed.includes('name') && { formerName: hero.name }),
  });
}

function leaveParty(play: Ld50Play, hero: Hero): Decision {
  const { state } = play;
  if (running(state) && living(state).length === 1) {
    return refuse('last_hero', 'The last hero cannot leave a story; end it instead');
  }
  const shared = !state.rules.separateCtd && { ctd: ctdOf(state, hero) };
  play.emit({ type: 'hero.left', by: hero.id, name: hero.name, ...shared });
}

function changeAspect(
  play: Ld50Play,
  hero: Hero,
  command: Extract<SheetCommand, { aspect: unknown }>,
): Decision {
  if (command.type === 'aspect.write' && command.replaces === undefined) {
    return addAspect(play, hero, command.aspect);
  }
  const id = command.type === 'aspect.write' ? command.replaces : command.aspect;
  const held = hero.aspects.find((aspect) => aspect.id === id);
  if (!held) return refuse('no_such_aspect', `${hero.name} has no such aspect`, 'not_found');

  const who = { by: hero.id, name: hero.name };
  if (command.type === 'aspect.write') {
    const was = sheetOf(held);
    const edited = applyEdit(aspectSheet, command.base, command.aspect, was);
    if (edited.refusal) return edited.refusal;

    const aspect = { ...edited.data, id: held.id, usedToday: held.usedToday };
    return void play.emit({ type: 'aspect.written', ...who, aspect, fromOutcome: false, was });
  }
  if (command.type === 'aspect.treat' && !isWound(held)) {
    return refuse('no_treatment_needed', `${held.name} needs no treatment`);
  }
  const type = command.type === 'aspect.treat' ? 'aspect.treated' : 'aspect.erased';
  play.emit({ type, ...who, aspect: held.id, aspectName: held.name });
}
