import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { ask, closePrompt } from '../../../encounter/index.ts';
import { resolveSwing } from '../attack/blows.ts';
import { harmOf, landHeldBlow } from '../attack/harm.ts';
import { minimumDamage } from '../attack/strike.ts';
import { Roller } from '../checks/roller.ts';
import { settleCheck, settleSummons } from '../checks/settle.ts';
import { encounter } from '../encounter.ts';
import { vitalityOf } from '../fighter.ts';
import { cannotAct } from '../moves/act.ts';
import { upshotOf } from '../narrate-change.ts';
import { isAttack } from '../results.ts';
import type { CommandOf, Spending } from '../schemas/commands.ts';
import type { Outcome } from '../schemas/events.ts';
import type { Result, Spend } from '../schemas/result.ts';
import type { Fighter, State } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { canAmend, isInScene, withLevel, withSpends } from './classes.ts';
import { couldBeSaved, rescuers, selfRescue } from './rescue.ts';
import { spendsOf } from './spends.ts';

const KNOCKOUT_SECONDS = 15;
const HOLD_SECONDS = 30;

export function openResult({ last }: State, id: Id): Result | Refusal {
  return last?.id === id
    ? last
    : refuse('roll_settled', 'Too late: play has moved on from that roll.', 'stale');
}

export function resultFor(state: State, by: Fighter, id: Id): Result | Refusal {
  const result = openResult(state, id);
  if (isRefusal(result) || canAmend(state, by, result)) return result;
  return cannotAct(by) ?? refuse('sitting_out', `${by.name} is sitting this fight out.`);
}

export function amend(
  play: OverlordPlay,
  by: Fighter,
  command: { result: Id; spends: Spending[] },
): Refusal | undefined {
  const result = resultFor(play.state, by, command.result);
  if (isRefusal(result)) return result;
  const spends = spendsOf(play.state, by, result, command.spends);
  if (isRefusal(spends)) return spends;

  carryOn(play, result, spend(play, by, result, spends));
}

export function spend(play: OverlordPlay, by: Fighter, result: Result, spends: Spend[]): Outcome {
  const inScene = isInScene(play.state) || undefined;
  const outcome = rework(play, withSpends(result, spends), result, by);
  play.emit({ type: 'result.amended', ...outcome, spends: spends.map(withLevel), inScene });
  return outcome;
}

/** The class stays spent, at its plain level. */
export function overrule(
  play: OverlordPlay,
  by: Fighter,
  command: CommandOf<'class.overrule'>,
): Refusal | undefined {
  const result = openResult(play.state, command.result);
  if (isRefusal(result)) return result;
  const claim = result.spends?.find((each) => each.by === by.id && each.class === command.class);
  if (!claim?.doubled) {
    return refuse('class_not_doubled', `${by.name} has not doubled ${command.class} on that roll.`);
  }

  const plain = { ...claim, shift: claim.shift / 2, doubled: undefined };
  const spends = result.spends?.map((each) => (each === claim ? plain : each));
  const outcome = rework(play, { ...result, spends }, result, by);
  play.emit({ type: 'result.overruled', ...outcome, spend: plain });
  carryOn(play, result, outcome);
}

export function hold(play: OverlordPlay, by: Fighter, id: Id): Refusal | undefined {
  const result = resultFor(play.state, by, id);
  if (isRefusal(result)) return result;
  if (result.heldBy?.includes(by.id)) {
    return refuse('already_held', `${by.name} has already held that roll.`, 'stale');
  }

  play.emit({ type: 'result.held', id: by.id, name: by.name });
  ask(play, { kind: 'hold', on: by.id, task: 'think about a class', seconds: HOLD_SECONDS });
}

export function rework(play: OverlordPlay, result: Result, earlier: Result, by: Fighter): Outcome {
  const outcome = reworked(play, result, earlier);
  return { ...outcome, before: upshotOf(earlier), names: { ...outcome.names, [by.id]: by.name } };
}

function reworked(play: OverlordPlay, result: Result, earlier: Result): Outcome {
  const roller = new Roller(play, result.veiled);
  if (!isAttack(result)) {
    return settleCheck(play, result, isAttack(earlier) ? undefined : earlier, roller);
  }

  const least = minimumDamage(play.state.rules);
  const swings = result.swings.map((swing, i) => resolveSwing(result, swing, i, least, roller));
  const attack = { ...result, swings };
  const harm = harmOf(play.state, attack, result, couldBeSaved(play, attack));
  return { ...harm, rolls: roller.rolls };
}

/** Brings the prompts and the turn order in line with an amended result. */
export function carryOn(play: OverlordPlay, earlier: Result, outcome: Outcome): void {
  const { result, fallen, risen } = outcome;
  const falling = isAttack(result) ? result.falling : undefined;
  const wereFalling = isAttack(earlier) ? earlier.falling : undefined;
  const mover = isAttack(result) ? result.by : result.special?.by;

  const newlyFalling = falling?.filter((id) => !wereFalling?.includes(id)) ?? [];
  if (newlyFalling.length > 0) answerFor(play, newlyFalling);
  else if (!falling) dropQuestions(play);

  const changesFates = fallen ?? risen ?? newlyFalling.length > 0;
  const upset =
    settleSummons(play) || changesFates || encounter.upsetsPhases(play.state, result.id);
  if (upset && mover) encounter.retakeTurn(play, mover);
  else if (wereFalling) encounter.settle(play);
}

function dropQuestions(play: OverlordPlay): void {
  for (const { id, kind } of play.state.prompts) if (kind === 'knockout') closePrompt(play, id);
}

/** Carries out the standing orders of those who are about to fall, and asks about the rest. */
export function answerFor(play: OverlordPlay, falling: Id[]): void {
  for (const id of falling) {
    const found = perilOf(play.state, id);
    const spending = found && selfRescue(play.state, found.victim, found.peril);
    const spends = spending && spendsOf(play.state, found.victim, found.peril.attack, spending);
    if (found && spends && !isRefusal(spends))
      spend(play, found.victim, found.peril.attack, spends);
  }
  for (const id of falling) {
    const found = perilOf(play.state, id);
    for (const ally of found ? rescuers(play, found.victim, found.peril) : []) {
      if (play.state.prompts.some(({ on }) => on === ally.id)) continue;
      const task = ally.id === id ? 'answer a knockout' : `save ${found?.victim.name}`;
      ask(play, { kind: 'knockout', on: ally.id, task, seconds: KNOCKOUT_SECONDS });
    }
  }
  landHeldBlow(play);
}

function perilOf({ last: attack, characters, rules }: State, id: Id) {
  const victim = characters[id];
  if (!victim || !attack || !isAttack(attack) || !attack.falling?.includes(id)) return;
  return { victim, peril: { attack, victim: id, vitality: vitalityOf(victim, rules) ?? 0 } };
}
