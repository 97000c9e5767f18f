import { LIMITS, type Id } from '@roundkeeper/protocol';
import { inOrder, withoutPhases, type Phase } from './boss.ts';
import { phaseKey } from './events.ts';
import { keepsNumbers } from './health.ts';
import { playWith, record, type FightPlay, type Hooks } from './hooks.ts';
import { namer } from './names.ts';
import { renameHiddenNamesakes } from './reveal.ts';
import { enlist, remove, type Recruit } from './roster.ts';
import { sheetChanges } from './sheets.ts';
import { isStanding, underWay } from './sides.ts';
import type { BaseSheet, Combatant, EncounterState } from './state.ts';

/** The events that a phase can lead to, and that have a line in the feed. */
const CONSEQUENCES = ['combatants.joined', 'initiative.ranked', 'combatants.left'];

function hasReached(hooks: Hooks, { rules }: EncounterState, boss: Combatant, at: number): boolean {
  const max = hooks.maxHealth(boss, rules);
  return !boss.down && (max - boss.lost) * 100 <= max * at;
}

/** One who is hidden or benched has its phases once it is in the fight for all to see. */
function duePhase(hooks: Hooks, state: EncounterState, id: Id): Phase | undefined {
  const boss = state.characters[id];
  if (!boss?.sheet.phases || !isStanding(boss)) return;
  const [next] = inOrder(boss.sheet.phases);
  return next && hasReached(hooks, state, boss, next.at) ? next : undefined;
}

/** Begins every phase that is due, in order. They wait for open prompts, which can change the blow. */
export function beginPhases(play: FightPlay, hooks: Hooks): void {
  if (!underWay(play.state) || play.state.prompts.length > 0) return;

  for (const id in play.state.characters) {
    for (let due = duePhase(hooks, play.state, id); due; due = duePhase(hooks, play.state, id)) {
      const boss = play.state.characters[id];
      if (boss) begin(play, hooks, boss, due);
    }
  }
}

function begin(play: FightPlay, hooks: Hooks, boss: Combatant, phase: Phase): void {
  const { id, past = [] } = boss;
  const number = past.length + 2;
  const sheet = sheetIn(hooks, boss.sheet, phase);
  const open = Object.values(play.state.characters).filter(({ hidden }) => !hidden);
  const others = open.filter((other) => other.id !== id);
  const blow = hooks.amendable?.(play.state);

  const called = recruitsOf(boss, phase, phaseKey(id, number));
  // The hidden take no room here, or the number who come would tell of them.
  const coming = called.slice(0, Math.max(0, LIMITS.characters - open.length));
  const changes = sheetChanges(hooks, withoutPhases(boss.sheet), withoutPhases(sheet));

  record(play, {
    type: 'phase.began',
    character: id,
    number,
    was: boss.name,
    name: sheet.name === boss.sheet.name ? boss.name : namer(others)(sheet.name),
    sheet,
    at: phase.at,
    ...(phase.line && { line: phase.line }),
    ...(blow && { blow }),
    ...(changes.length > 0 && { changes }),
    ...(keepsNumbers(boss) && { numbersKept: true }),
    ...(coming.length < called.length && { leftOut: called.length - coming.length }),
  });
  renameHiddenNamesakes(play);
  if (coming.length === 0) return;

  // A request for their real dice would tell of them, and the blow could then be abandoned.
  play.dice.stopAsking?.();
  enlist(forPhase(play, phaseKey(id, number)), hooks, coming);
}

function sheetIn(hooks: Hooks, before: BaseSheet, phase: Phase): BaseSheet {
  const form = phase.sheet ? (hooks.withHealthOf?.(phase.sheet, before) ?? phase.sheet) : before;
  const portrait = form.portrait ?? before.portrait;
  return {
    ...form,
    ...(portrait && { portrait }),
    ...(before.boss && { boss: true }),
    phases: inOrder(before.phases).slice(1),
  };
}

function recruitsOf(boss: Combatant, { reinforcements = [] }: Phase, calledBy: string): Recruit[] {
  const { side, automatic, banded, veiled } = boss;
  const alike = { side, automatic, banded, veiled, owner: null, calledBy };
  return reinforcements.flatMap(({ sheet, count }) =>
    Array<Recruit>(count).fill({ ...alike, sheet, foe: true, summoned: true }),
  );
}

/** The same play, with its events marked as this phase's, so that the feed can strike them out. */
function forPhase(play: FightPlay, phase: string): FightPlay {
  return playWith(play, {
    actor: { ...play.actor, gm: false },
    emit(event) {
      const marked = { ...event, phase };
      play.emit(CONSEQUENCES.includes(event.type) ? marked : event);
    },
  });
}

/** Its latest phase, if this blow set it off and, as it now stands, would not have. */
function undonePhase(hooks: Hooks, state: EncounterState, id: Id, blow: string) {
  const boss = state.characters[id];
  const latest = boss?.past?.at(-1);
  if (!boss?.past || latest?.blow !== blow || hasReached(hooks, state, boss, latest.at)) return;
  return { number: boss.past.length + 1, name: latest.name, sheet: latest.sheet };
}

/** Whether an amendment of this blow leaves a phase to begin or to be taken back. */
export function upsetsPhases(hooks: Hooks, state: EncounterState, blow: string): boolean {
  return Object.keys(state.characters).some(
    (id) => (duePhase(hooks, state, id) ?? undonePhase(hooks, state, id, blow)) !== undefined,
  );
}

/** Call it with the turn of that blow restored, since those who leave may have the next one. */
export function takeBackPhases(play: FightPlay, hooks: Hooks, blow: string): void {
  for (const id in play.state.characters) {
    const next = () => undonePhase(hooks, play.state, id, blow);
    for (let undone = next(); undone; undone = next()) {
      record(play, { type: 'phase.undone', character: id, ...undone });
      dismiss(play, phaseKey(id, undone.number));
    }
  }
}

function dismiss(play: FightPlay, phase: string): void {
  const { characters, prompts } = play.state;
  for (const { id, on } of prompts) {
    if (characters[on]?.calledBy === phase) record(play, { type: 'prompt.closed', prompt: id });
  }
  const called = Object.values(characters).filter(({ calledBy }) => calledBy === phase);
  remove(forPhase(play, phase), called);
}
