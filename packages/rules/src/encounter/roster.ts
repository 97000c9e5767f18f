import { LIMITS, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { withdraw } from './ambush.ts';
import type { CommandOf, FoeGroup } from './commands.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { ENCOUNTER_LIMITS } from './limits.ts';
import { namer, speller } from './names.ts';
import { enterOrder } from './order.ts';
import { renameHiddenNamesakes, reveal } from './reveal.ts';
import { FOES, PARTY, underWay } from './sides.ts';
import type { BaseSheet, Combatant } from './state.ts';
import { about, byVisibility } from './subjects.ts';

/** Somebody about to join, as far as it is settled before they have an id and a number. */
export type Recruit = Pick<Combatant, 'sheet' | 'side' | 'owner'> &
  Pick<
    Combatant,
    | 'foe'
    | 'summoned'
    | 'hidden'
    | 'veiled'
    | 'banded'
    | 'benched'
    | 'watching'
    | 'automatic'
    | 'approved'
    | 'calledBy'
    | 'phasesOpen'
  >;

export const WATCHING = { benched: true, watching: true } as const;

const NO_SECRETS = refuse('table_has_no_gm', 'Without a GM, nobody can be hidden or veiled.');

export const PHASES_NEED_FOE = refuse(
  'phases_need_foe',
  'Only a foe without a player can be given phases.',
);

/** Phases hold whole sheets, and every copy of a boss has them in the GM's view. */
export function roomForPhases({ name, phases = [] }: BaseSheet): Refusal | undefined {
  if (JSON.stringify(phases).length <= ENCOUNTER_LIMITS.phaseText) return;
  return refuse(
    'phases_too_large',
    `${name}'s phases come to more than ${ENCOUNTER_LIMITS.phaseText} characters, with their sheets.`,
    'limit',
  );
}

export function fresh(id: Id, name: string, recruit: Recruit): Combatant {
  const { portrait } = recruit.sheet;
  const combatant: Combatant = { id, name, lost: 0, conditions: [], ...recruit };
  if (portrait) combatant.portrait = portrait;
  // Only the GM or the table brings in somebody with no player. Giving one up later approves nothing.
  if (recruit.owner === null) combatant.approved = true;
  return combatant;
}

/** Takes "foes" for "Foes". The spelling of a side in hiding is as secret as the side. */
function sideSpeller({ state }: FightPlay): (typed: string) => string {
  const open = Object.values(state.characters).filter(({ hidden }) => !hidden);
  return speller([...open.map(({ side }) => side), PARTY, FOES]);
}

export function roomFor({ state, actor }: FightPlay, count: number): Refusal | undefined {
  const known = Object.values(state.characters).filter(({ hidden }) => actor.gm || !hidden);
  if (known.length + count <= LIMITS.characters) return;
  return refuse(
    'too_many_characters',
    `A table holds at most ${LIMITS.characters} characters.`,
    'limit',
  );
}

/** Adds combatants, to the running fight too, and returns their ids: those in the open first. */
export function enlist(play: FightPlay, hooks: Hooks, recruits: Recruit[]): Id[] | Refusal {
  const refusal = roomFor(play, recruits.length);
  if (refusal) return refusal;

  return [false, true].flatMap((secret) => {
    const { characters, rules } = play.state;
    const nameFor = namer(Object.values(characters).filter(({ hidden }) => secret || !hidden));
    const idFor = (): Id => (secret ? play.newId() : play.nextCharacterId());
    const combatants = recruits
      .filter(({ hidden = false }) => hidden === secret)
      .map((recruit) => (hooks.isClosed?.(play.state) ? { ...recruit, ...WATCHING } : recruit))
      .map((recruit) => fresh(idFor(), nameFor(recruit.sheet.name), recruit))
      .map((combatant) => hooks.enlist(combatant, combatant.sheet, rules));
    if (combatants.length === 0) return [];

    const ids = combatants.map(({ id }) => id);
    const declared = combatants
      .filter(({ owner }) => owner !== null)
      .flatMap(({ sheet }) => hooks.declares?.(sheet) ?? []);
    record(play, {
      type: 'combatants.joined',
      combatants,
      ...(declared.length > 0 && { declared }),
      ...(secret && { secret }),
    });
    renameHiddenNamesakes(play);
    enterOrder(play, hooks, ids);
    return ids;
  });
}

export function join(
  play: FightPlay,
  hooks: Hooks,
  { sheet, side }: CommandOf<'combatant.join'>,
): Id[] | Refusal {
  if (sheet.phases?.length) return PHASES_NEED_FOE;

  const { actor, state } = play;
  const owner = actor.gm ? null : actor.seat;
  const owned = Object.values(state.characters).filter((other) => other.owner === owner);
  if (owner !== null && owned.length >= LIMITS.charactersPerSeat) {
    return refuse(
      'too_many_own_characters',
      `One seat plays at most ${LIMITS.charactersPerSeat} characters.`,
      'limit',
    );
  }

  const recruit: Recruit = {
    sheet,
    owner,
    side: side ? sideSpeller(play)(side) : (hooks.sideFor?.(sheet, state.rules) ?? PARTY),
  };
  if (actor.gm || !underWay(state)) return enlist(play, hooks, [recruit]);

  if (hooks.approver(sheet, state.rules) !== 'nobody') recruit.benched = true;
  // A latecomer plays at once, but a second character takes a ruling to come off the bench. So does
  // anybody where players start their own fights.
  else if (owned.length > 0 || hooks.startsFreely?.(state.rules)) Object.assign(recruit, WATCHING);
  return enlist(play, hooks, [recruit]);
}

export function addFoes(play: FightPlay, hooks: Hooks, groups: FoeGroup[]): Id[] | Refusal {
  const { tableHasGm } = play.actor;
  if (!tableHasGm && groups.some(({ hidden, veiled }) => hidden || veiled)) return NO_SECRETS;
  const heads = groups.reduce((sum, { count = 1 }) => sum + count, 0);
  const refusal =
    roomFor(play, heads) ?? groups.map(({ sheet }) => roomForPhases(sheet)).find(Boolean);
  if (refusal) return refusal;

  const usual = tableHasGm ? { banded: true } : { automatic: true };
  const recruits = groups.flatMap(({ count = 1, side = FOES, ...group }) =>
    Array<Recruit>(count).fill({
      ...usual,
      ...group,
      ...(!tableHasGm && { phasesOpen: true }),
      side: sideSpeller(play)(side),
      owner: null,
      foe: true,
    }),
  );
  return enlist(play, hooks, recruits);
}

export function remove(play: FightPlay, combatants: Combatant[]): void {
  withdraw(
    play,
    combatants.map(({ id }) => id),
  );
  for (const [group, secret] of byVisibility(combatants)) {
    record(play, { type: 'combatants.left', ...about(group, secret) });
  }
}

export function change(
  play: FightPlay,
  hooks: Hooks,
  combatants: Combatant[],
  { hidden, ...rest }: CommandOf<'combatants.set'>['to'],
): Refusal | undefined {
  if (hidden || rest.veiled) {
    const played = combatants.find(({ owner }) => owner !== null);
    if (!play.actor.tableHasGm) return NO_SECRETS;
    if (played) {
      return refuse(
        'character_has_player',
        `${played.name} has a player, so cannot be hidden or veiled.`,
      );
    }
  }

  const ids = combatants.map(({ id }) => id);
  const to = {
    ...rest,
    ...(hidden && { hidden }),
    ...(rest.side && { side: sideSpeller(play)(rest.side) }),
  };
  if (hidden || rest.benched) withdraw(play, ids);
  for (const [group, secret] of Object.keys(to).length > 0 ? byVisibility(combatants) : []) {
    record(play, { type: 'combatants.changed', ...about(group, secret), to });
  }

  if (hidden === false)
    reveal(
      play,
      hooks,
      combatants.filter((each) => each.hidden),
    );
  if (rest.benched === false) enterOrder(play, hooks, ids);
}
