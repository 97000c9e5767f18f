import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { springAmbush, withAmbusher } from './ambush.ts';
import { expireConditions } from './conditions.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { rankAll } from './initiative.ts';
import { cutIn, firstStanding, moveDown, NO_FIGHT, runningFight } from './order.ts';
import { beginPhases, takeBackPhases } from './phases.ts';
import { reveal, revealLastOfSide } from './reveal.ts';
import { inTheOpen, isStanding, standingSides } from './sides.ts';
import type { EncounterState } from './state.ts';
import { find, NOT_FOUND } from './subjects.ts';

/** Why nobody can move, while a prompt is open. */
export function heldUp({ characters, prompts: [prompt] }: EncounterState): Refusal | undefined {
  return (
    prompt &&
    refuse('awaiting_answer', `Waiting for ${characters[prompt.on]?.name} to ${prompt.task}.`)
  );
}

/** Checks that a combatant may move now. A hidden one always may, and is revealed by it. */
export function takeTurn(play: FightPlay, hooks: Hooks, by: Id): Refusal | undefined {
  const { characters } = play.state;
  const combatant = find(play, by);
  const fight = runningFight(play.state);
  if (!combatant) return NOT_FOUND;
  if (!fight) return NO_FIGHT;
  if (combatant.down) return refuse('character_down', `${combatant.name} is down.`);
  if (combatant.benched) {
    return refuse('sitting_out', `${combatant.name} is sitting this fight out.`);
  }

  const waiting = heldUp(play.state);
  if (waiting) return waiting;

  if (combatant.hidden) {
    reveal(play, hooks, [combatant]);
    cutIn(play, by);
    beginTurn(play);
  } else if (fight.active !== by) {
    const active = fight.active === null ? undefined : characters[fight.active];
    return refuse('not_your_turn', `It is ${active?.name}'s turn, not ${combatant.name}'s.`);
  }
}

/** Ends the active turn: at once, or as soon as the open prompts have closed. */
export function endTurn(play: FightPlay, hooks: Hooks): void {
  if (!runningFight(play.state)) return;
  if (play.state.prompts.length > 0) return record(play, { type: 'turn.held' });

  if (holdsSurprise(play.state)) {
    beginPhases(play, hooks);
    revealLastOfSide(play, hooks);
    springAmbush(play);
  }
  const { fight } = play.state;
  if (fight?.active) {
    const next = firstStanding(play.state, fight.order, fight.order.indexOf(fight.active) + 1);
    record(play, { type: 'turn.ended', next });
  }
  carryOn(play, hooks);
}

/** Whether anybody is hidden or has phases to come. Most fights have neither, on every turn. */
function holdsSurprise({ characters }: EncounterState): boolean {
  return Object.values(characters).some(({ hidden, sheet }) => hidden || sheet.phases);
}

/** Brings the fight in line with who is standing, after a change that does not end a turn. */
export function settle(play: FightPlay, hooks: Hooks): void {
  const fight = runningFight(play.state);
  if (!fight || play.state.prompts.length > 0) return;

  const cannotAct = fight.active !== null && !isStanding(play.state.characters[fight.active]);
  if (fight.ending || cannotAct) return endTurn(play, hooks);
  beginPhases(play, hooks);
  revealLastOfSide(play, hooks);
  carryOn(play, hooks);
}

/**
 * Ends `by`'s turn over again, after an amendment has changed who is standing. A turn, a round, a
 * victory or a phase that followed from the first result is taken back, with the conditions that ran out.
 */
export function retakeTurn(play: FightPlay, hooks: Hooks, by: Id): void {
  const { fight } = play.state;
  const hasEnded = fight?.earlier?.active === by && !fight.ending;
  const blow = hooks.amendable?.(play.state);

  if (hasEnded) record(play, { type: 'turn.restored' });
  if (blow) takeBackPhases(play, hooks, blow);
  if (hasEnded) endTurn(play, hooks);
  else settle(play, hooks);
}

/** Moves the active turn down to a lower score's place. True if somebody else now acts first. */
export function deferTurn(play: FightPlay, hooks: Hooks, score: number): boolean {
  const active = play.state.fight?.active;
  springAmbush(play, [score]);
  moveDown(play, hooks, score);
  beginTurn(play);
  return play.state.fight?.active !== active;
}

function carryOn(play: FightPlay, hooks: Hooks): void {
  const sides = standingSides(play.state);
  if (sides.length < 2) {
    const winner = sides[0] ?? null;
    const fallen = Object.values(play.state.characters)
      .filter((combatant) => inTheOpen(combatant) && combatant.down)
      .map(({ name }) => name);
    record(play, { type: 'fight.decided', winner, ...(fallen.length > 0 && { fallen }) });
    hooks.fightDecided?.(play, winner);
    return;
  }
  if (play.state.fight?.active === null) beginRound(play, hooks, play.state.fight.round + 1);
  beginTurn(play);
}

function beginRound(play: FightPlay, hooks: Hooks, round: number): void {
  expireConditions(play, Object.values(play.state.characters), (through) => through < round);

  const { characters, rules } = play.state;
  const present = Object.values(characters).filter(({ benched }) => !benched);
  const ranked = rankAll(play, hooks, present, (combatant) => {
    const source = hooks.initiative(combatant, rules);
    return typeof source === 'number' || !combatant.rank ? source : undefined;
  });

  const order = withAmbusher(play, ranked);
  const active = firstStanding(play.state, order);
  if (active === null) return;
  const scale = hooks.scale?.(Object.values(play.state.characters).filter(isStanding));
  record(play, {
    type: 'round.began',
    round,
    order,
    active,
    ...(scale !== undefined && { scale }),
  });
}

function beginTurn(play: FightPlay): void {
  const { fight, characters } = play.state;
  const active = fight?.active ? characters[fight.active] : undefined;
  if (!fight || !active || active.conditions.length === 0) return;
  expireConditions(play, [active], (through, untilTurn) => untilTurn && through <= fight.round);
}
