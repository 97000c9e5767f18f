import { refuse, type Roll } from '@roundkeeper/protocol';
import { D20 } from '../limits.ts';
import { aspectOnOffer } from '../outcome.ts';
import { boundTo, living, nextLead, peakAfter, usesLeft } from '../party.ts';
import { aspectsThatCount, bonusesFor, resultOf, succeeded, type Plan } from '../resolution.ts';
import type { Attempt, CommandOf, Obstacle, State } from '../schemas/index.ts';
import { lessonOf } from '../training.ts';
import { bury } from './death.ts';
import { learnDwellers } from './dungeon.ts';
import { addAspect } from './hero.ts';
import { rollDie, rollPrompt, write, type Decision, type Move } from './play.ts';

export function rollAttempt(move: Move, command: CommandOf<'attempt.roll'>): Decision {
  const { play, story, hero } = move;
  if (!story.obstacle) return refuse('no_obstacle', 'There is no obstacle to overcome');
  const flaw = flawIn(command, story.obstacle, play.state);
  if (flaw) return flaw;

  write(play, command.text, hero.id);
  const { die, roll } = rollDie(play, 'Attempt', D20, hero.id);
  const attempt: Attempt = {
    by: hero.id,
    name: hero.name,
    action: command.action,
    approach: command.approach,
    dc: command.dc,
    bonuses: bonusesFor(play.state, command),
    uses: aspectsThatCount(play.state, command.aspects)
      .filter((aspect) => aspect.usesPerDay !== undefined)
      .map((aspect) => aspect.id),
    die,
    scene: story.scene,
  };

  if (!story.inspired) return resolve(move, attempt, [roll]);
  play.emit({ type: 'attempt.paused', id: play.newId(), attempt, rolls: [roll] });
}

function flawIn(plan: Plan, obstacle: Obstacle, state: State): Decision {
  const { actions, approaches } = state.tables;
  if (!actions.includes(plan.action)) {
    return refuse('no_such_action', `${plan.action} is not one of the Actions`);
  }
  if (!approaches.includes(plan.approach)) {
    return refuse('no_such_approach', `${plan.approach} is not one of the Approaches`);
  }
  if (obstacle.fixed && plan.dc !== obstacle.dc) {
    return refuse('resistance_fixed', `The resistance is fixed at DC ${obstacle.dc}`);
  }

  const held = living(state).flatMap((hero) => hero.aspects);
  for (const id of plan.aspects ?? []) {
    const aspect = held.find((candidate) => candidate.id === id);
    if (!aspect) {
      return refuse('no_such_aspect', 'Nobody in the party has that aspect', 'not_found');
    }
    if (usesLeft(aspect) === 0) {
      return refuse('aspect_used_up', `${aspect.name} is used up until a new day`);
    }
  }
}

/** Lets the waiting die stand, or spends INSPIRATION on a second, which stands whatever it is. */
export function answerAttempt(move: Move, reroll: boolean): Decision {
  const attempt = move.story.pending?.attempt;
  if (attempt?.by !== move.hero.id) {
    return refuse('no_roll_waiting', `No roll is waiting for ${move.hero.name}`);
  }
  if (!reroll) return resolve(move, attempt, []);

  const { die, roll } = rollDie(move.play, 'Reroll', D20, attempt.by);
  return resolve(move, { ...attempt, die }, [roll], attempt.die);
}

function resolve(move: Move, attempt: Attempt, rolls: Roll[], discarded?: number): undefined {
  const { play, story, hero } = move;
  const result = resultOf(play.state, hero, attempt);
  const heroes = boundTo(play.state, hero);
  const won = succeeded(result.verdict);
  const died = result.verdict === 'death';
  const omen = won || died ? undefined : rollPrompt(play);
  const studying = story.obstacle?.kind === 'dwellers';
  const doomFell = !won && story.doom > 0;
  const sceneIsOver = died || (won && !studying);
  const isFatal = (die: number) =>
    resultOf(play.state, hero, { ...attempt, die }).verdict === 'death';

  play.emit({
    type: 'attempt.resolved',
    attempt,
    result,
    heroes: heroes.map(({ id }) => id),
    peak: peakAfter(play.state, heroes, result.ctd),
    ...(discarded !== undefined && { discarded, wasFatal: isFatal(discarded) }),
    omen: omen?.prompt ?? null,
    xp: won ? story.xp + 1 : story.xp,
    doom: doomFell ? story.doom - 1 : story.doom,
    ...(doomFell && { doomFell }),
    lead: sceneIsOver ? nextLead(play.state, hero.id) : hero.id,
    rolls: omen ? [...rolls, omen.roll] : rolls,
  });

  if (died) bury(play, story, heroes, { die: attempt.die, ctd: result.ctd });
  if (won && studying) learnDwellers(play);
}

export function noteOutcome({ play, story, hero }: Move, name: string | undefined): Decision {
  const offer = aspectOnOffer(story);
  if (!offer) return refuse('nothing_to_note', 'There is no boon or complication to write down');
  return addAspect(play, hero, { ...offer, name: name ?? offer.name }, true);
}

export function raiseTraining({ play, story, hero }: Move): Decision {
  const lesson = lessonOf(story, play.state.rules);
  if (!lesson) {
    return refuse('no_training_offered', 'Training rises only after a failure, once for each');
  }

  const { barred, ...learned } = lesson;
  if (barred) return barred;
  play.emit({ type: 'training.raised', by: hero.id, ...learned });
}
