import { inTheOpen, PARTY, remove } from '../../../encounter/index.ts';
import { closeTournament } from '../club/tournaments.ts';
import { encounter } from '../encounter.ts';
import type { Rules } from '../house-rules.ts';
import type { Fighter } from '../state.ts';
import type { AymPlay } from '../types.ts';
import { ownSide } from './battles.ts';

/**
 * The kind of game and first blood say at what HP somebody is out, so wounds taken under the old
 * rule mean nothing under the new. Everybody starts afresh, as between two chat battles.
 */
export function followRules(play: AymPlay, before: Rules): void {
  encounter.followRules(play, before);
  const { mode, firstBlood } = play.state.rules;
  if (mode === before.mode && (mode === 'campaign' || firstBlood === before.firstBlood)) return;

  // A campaign's fallen foes are gone for good, and a chat battle's come back.
  if (before.mode === 'campaign') remove(play, everybody(play).filter(isFallenFoe));
  play.emit({ type: 'battle.reset', afresh: true, announced: true });
  if (play.state.fight) encounter.decide(play, { type: 'fight.end' });

  if (mode === 'campaign' && play.state.tournament) closeTournament(play);
  if (mode === 'campaign') formParty(play);
  else if (before.mode === 'campaign') splitParty(play);
}

function everybody({ state }: AymPlay): Fighter[] {
  return Object.values(state.characters);
}

function isFallenFoe({ foe, down, owner }: Fighter): boolean {
  return foe === true && down === true && owner === null;
}

function formParty(play: AymPlay): void {
  const apart = everybody(play).filter(({ foe, side }) => !foe && side !== PARTY);
  if (apart.length > 0) moveTo(play, PARTY, apart);
}

/** A party with somebody to fight stays a team. Without, its members are each other's opponents. */
function splitParty(play: AymPlay): void {
  const open = everybody(play).filter(({ hidden }) => !hidden);
  if (open.some((each) => inTheOpen(each) && each.side !== PARTY)) return;
  for (const member of open.filter(({ side }) => side === PARTY)) {
    moveTo(play, ownSide(play.state, member.name, member.id), [member]);
  }
}

function moveTo(play: AymPlay, side: string, fighters: Fighter[]): void {
  const characters = fighters.map(({ id }) => id);
  encounter.decide(play, { type: 'combatants.set', characters, to: { side } });
}
