import { LIMITS, refuse, type Refusal } from '@roundkeeper/protocol';
import { controls } from '../../../game/index.ts';
import { highestCtd, isWound, living, running } from '../party.ts';
import type { AspectSheet, Command, Hero, HeroSheet } from '../schemas/index.ts';
import { pooled } from '../training.ts';
import type { Decision, Telling } from './telling.ts';

type SheetCommand = Extract<Command, { character: string }>;

export function partyIsFull(): Refusal {
  return refuse(`A party has at most ${LIMITS.partyHeroes} heroes`, 'limit');
}

export function joinParty(play: Telling, sheet: HeroSheet, founding = false): Decision {
  const { state } = play;
  const party = living(state);
  if (party.length >= LIMITS.partyHeroes) return partyIsFull();

  const hero: Hero = {
    id: play.nextCharacterId(),
    name: sheet.name,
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
  play: Telling,
  hero: Hero,
  sheet: AspectSheet,
  fromOutcome = false,
): Decision {
  if (hero.aspects.length >= LIMITS.aspects) {
    return refuse(`${hero.name} already has ${LIMITS.aspects} aspects; erase one first`, 'limit');
  }
  const aspect = { ...sheet, id: play.newId(), usedToday: 0 };
  play.emit({ type: 'aspect.written', by: hero.id, name: hero.name, aspect, fromOutcome });
}

export function changeSheet(play: Telling, command: SheetCommand): Decision {
  const hero = living(play.state).find(({ id }) => id === command.character);
  if (!hero) return refuse('There is no such hero in the party', 'not_found');
  if (!controls(play.actor, hero)) return refuse(`${hero.name} is not your hero`, 'forbidden');

  switch (command.type) {
    case 'hero.edit': {
      const { type: _type, character, ...details } = command;
      const onlyPortrait =
        details.name === hero.name &&
        details.description === hero.description &&
        details.portrait !== hero.portrait;
      return void play.emit({
        type: 'hero.edited',
        by: character,
        ...details,
        ...(onlyPortrait && { onlyPortrait }),
      });
    }
    case 'hero.leave':
      if (running(play.state) && living(play.state).length === 1) {
        return refuse('The last hero cannot leave a story; end it instead');
      }
      return void play.emit({ type: 'hero.left', by: hero.id, name: hero.name });
    default:
      return changeAspect(play, hero, command);
  }
}

function changeAspect(
  play: Telling,
  hero: Hero,
  command: Extract<SheetCommand, { aspect: unknown }>,
): Decision {
  if (command.type === 'aspect.write' && command.replaces === undefined) {
    return addAspect(play, hero, command.aspect);
  }
  const id = command.type === 'aspect.write' ? command.replaces : command.aspect;
  const held = hero.aspects.find((aspect) => aspect.id === id);
  if (!held) return refuse(`${hero.name} has no such aspect`, 'not_found');

  const who = { by: hero.id, name: hero.name };
  if (command.type === 'aspect.write') {
    const aspect = { ...command.aspect, id: held.id, usedToday: held.usedToday };
    return void play.emit({ type: 'aspect.written', ...who, aspect, fromOutcome: false });
  }
  if (command.type === 'aspect.treat' && !isWound(held)) {
    return refuse(`${held.name} needs no treatment`);
  }
  const type = command.type === 'aspect.treat' ? 'aspect.treated' : 'aspect.erased';
  play.emit({ type, ...who, aspect: held.id, aspectName: held.name });
}
