import type { Id } from '@roundkeeper/protocol';
import { underWay } from '../../../encounter/sides.ts';
import { listed } from '../../../encounter/wording.ts';
import { controls, type Viewer } from '../../../game/character.ts';
import type { Action } from '../../../game/game.ts';
import type { Command } from '../commands.ts';
import type { SeenFighter, View } from '../view.ts';
import { awaitsGm, awaitsSeat } from './acceptance.ts';
import { hasMatchesLeft, nextMatches, roundsToFinal, type Match } from './bracket.ts';
import { isRunning } from './view.ts';
import { roundName } from './wording.ts';

/** What a seat can do between chat battles. */
export function clubActions(view: View, viewer: Viewer): Action<Command>[] {
  if (view.rules.mode !== 'chat' || underWay(view)) return [];
  if (isRunning(view.tournament))
    return [...sheetActions(view, viewer), ...matchActions(view, viewer)];

  const offers = [
    ...answers(view, viewer),
    ...sheetActions(view, viewer),
    ...challenges(view, viewer),
  ];
  return offers.map((action) => ({ ...action, offer: true }));
}

/**
 * The sheets that this seat has to accept before it can meet them. A GM can pass any that waits.
 * During a tournament, only those who are still in it can meet.
 */
export function sheetsFor({ characters, tournament }: View, { seat, gm }: Viewer): SeenFighter[] {
  const fighters = Object.values(characters).filter(
    ({ id }) => !tournament || !isRunning(tournament) || hasMatchesLeft(tournament, id),
  );
  const seats = [...new Set(fighters.map(({ owner }) => owner))].filter(
    (each) => gm || each === seat,
  );
  return fighters.filter((fighter) =>
    seats.some((each) => awaitsSeat(fighter, fighter.approver, each)),
  );
}

/** Those of a match whose sheets keep it from starting. The GM's word passes any sheet. */
export function unaccepted(
  { characters }: View,
  { fighters }: Match,
  { gm }: Viewer,
): SeenFighter[] {
  const pair = gm ? [] : fighters.flatMap((id) => characters[id ?? ''] ?? []);
  return pair.filter(
    (fighter) =>
      awaitsGm(fighter, fighter.approver) ||
      pair.some(({ owner }) => awaitsSeat(fighter, fighter.approver, owner)),
  );
}

function sheetActions(view: View, viewer: Viewer): Action<Command>[] {
  const waiting = sheetsFor(view, viewer);
  if (viewer.gm || waiting.length === 0) return [];
  const names = listed(waiting.map(({ name }) => name));
  const label = `Accept the ${waiting.length > 1 ? 'sheets' : 'sheet'} of ${names}`;
  return [{ label, command: { type: 'sheets.accept', characters: waiting.map(({ id }) => id) } }];
}

function matchActions(view: View, viewer: Viewer): Action<Command>[] {
  const { tournament, characters } = view;
  if (!tournament || (viewer.tableHasGm && !viewer.gm)) return [];

  return nextMatches(tournament)
    .filter((match) => unaccepted(view, match, viewer).length === 0)
    .map(({ number, round, fighters }) => {
      const names = fighters.map((id) => characters[id ?? '']?.name).join(' against ');
      return {
        label: `Start ${names} (${roundName(round, roundsToFinal(tournament))})`,
        command: { type: 'match.start', match: number },
      };
    });
}

function mayDuel(fighter: SeenFighter | undefined): fighter is SeenFighter {
  return fighter !== undefined && !fighter.hidden && !awaitsGm(fighter, fighter.approver);
}

function answers({ challenges, characters }: View, viewer: Viewer): Action<Command>[] {
  return challenges.flatMap(({ from, to }) => {
    const [challenger, asked] = [characters[from], characters[to]];
    if (!mayDuel(challenger) || !mayDuel(asked) || !controls(viewer, asked)) return [];
    const pair = { character: to, opponent: from };
    return [
      { label: `Accept a duel with ${challenger.name}`, command: { type: 'duel.accept', ...pair } },
      {
        label: `Decline a duel with ${challenger.name}`,
        command: { type: 'duel.decline', ...pair },
      },
    ];
  });
}

function challenges(view: View, { seat }: Viewer): Action<Command>[] {
  const fighters = Object.values(view.characters).filter(mayDuel);
  const own = fighters.filter(({ owner }) => owner !== null && owner === seat);
  const isAsked = (one: Id, other: Id) =>
    view.challenges.some(({ from, to }) => from === one && to === other);

  return own.flatMap(({ id, name }) =>
    fighters
      .filter((other) => other.owner !== seat && !isAsked(id, other.id))
      .map((other) => ({
        label: `Duel ${other.name}${own.length > 1 ? `, as ${name}` : ''}`,
        command: { type: 'duel.challenge', character: id, opponent: other.id },
      })),
  );
}
