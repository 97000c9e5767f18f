import { isLootEvent } from '../../campaign/evolve.ts';
import { narrateLoot, tellAward, tellCall } from '../../campaign/narrate.ts';
import { isEncounterEvent, type EncounterEvent } from '../../encounter/events.ts';
import {
  amendingOfTurns,
  narrate as narrateEncounter,
  readsAlike as turnReadsAlike,
} from '../../encounter/narrate.ts';
import { gainText, impactOf, listed } from '../../encounter/wording.ts';
import type { Amending } from '../../game/game.ts';
import type { Narration, Sight } from '../../game/index.ts';
import { narrateResult } from './narrate-result.ts';
import type { Event, EventOf } from './schemas/events.ts';
import { describeCall, describeRecovery, STAT_NAMES } from './wording.ts';

type Line = Omit<Narration, 'kind'>;

export function narrate(event: Event, sight: Sight): Narration | undefined {
  if (isEncounterEvent(event)) return narrateEncounter(event, sight);
  if (isLootEvent(event)) return narrateLoot(event);
  if ('result' in event) return narrateResult(event, sight);

  const secret = 'secret' in event ? event.secret : undefined;
  const line = secret && sight !== 'gm' ? undefined : tell(event, sight);
  return line && { kind: 'move', ...line, ...(secret && { secret }) };
}

export function readsAlike(event: Event): boolean {
  if (event.type !== 'result.rolled') return turnReadsAlike(event);
  return !event.result.veiled && !event.wounds?.some(({ actual }) => actual?.secret);
}

function tell(event: Exclude<Event, EncounterEvent>, sight: Sight): Line | undefined {
  switch (event.type) {
    case 'vitality.healed':
      return tellHealing(event, sight);
    case 'stat.boosted': {
      const text = `${event.name} boosts ${STAT_NAMES[event.stat]} by ${event.points}`;
      return { text, by: event.id, detail: [`${event.paid?.mana} mana, until their next turn`] };
    }
    case 'turn.deferred': {
      const so = event.stat ? `, so it acts on their ${STAT_NAMES[event.stat]}` : '';
      const detail = [`That is not the kind of action they declared${so}`];
      return { text: `${event.name} waits, to act later in the round`, by: event.id, detail };
    }
    case 'result.held':
      return { text: `${event.name} calls “Hold!”`, by: event.id };
    case 'move.priced': {
      const { name, move, description } = event;
      return {
        text: `${name} learns ${move.name}, at ${move.cost} mana`,
        detail: description ? [description] : [],
      };
    }
    case 'mana.changed': {
      const figures = event.pool ? ` from ${event.pool.from} to ${event.pool.to}` : '';
      return { text: `${event.name}'s mana is changed${figures}` };
    }
    case 'dead.raised':
      return { text: `${event.name} is resurrected`, stage: 'show' };
    case 'fallen.woken':
      return { text: `${event.name} comes round, before 0 Vitality means death` };
    case 'scene.began':
      return { text: 'A new scene begins, and every class can be spent again', stage: 'clear' };
    case 'rest.taken':
      return { ...tellRest(event), stage: 'clear' };
    case 'check.set':
      if (!event.challenge) return { text: 'The check is no longer called for' };
      return tellCall(event.challenge.task, describeCall(event.challenge));
    case 'levels.awarded':
    case 'level.reached':
      return tellAward(event);
    case 'seed.rolled':
      return { text: event.text, rolls: event.rolls, stage: 'show' };
    case 'sasuga.awarded':
      return { text: `Sasuga! ${event.name} earns a point` };
    case 'sasuga.spent':
      return { text: `Sasuga! ${event.name} ${tellUse(event)}`, by: event.id };
    default:
      return;
  }
}

function tellHealing(event: EventOf<'vitality.healed'>, sight: Sight): Line {
  const { id, name, target, points, wounds: [wound] = [] } = event;
  const whom = target === id ? '' : ` ${event.names[target]}`;
  return {
    text: `${name} heals${whom} for ${gainText(wound, points, sight)}`,
    by: id,
    detail: [`${event.paid?.mana} mana`],
    impacts: { [target]: impactOf(wound, points, sight) },
  };
}

function tellRest({ wounds, recovered }: EventOf<'rest.taken'>): Line {
  if (recovered?.length === 0) return { text: 'The party rests, with nothing to recover' };
  const pools = [
    (recovered?.some(({ mana }) => mana > 0) ?? true) ? 'Mana' : [],
    (recovered?.some(({ vitality }) => vitality > 0) ?? wounds) ? 'Vitality' : [],
  ];
  const text = `The party rests, and recovers its ${listed(pools.flat())}`;
  return recovered ? { text, detail: recovered.map(describeRecovery) } : { text };
}

function tellUse(event: EventOf<'sasuga.spent'>): string {
  const { names, coup, foiled, gained, ended, rounds } = event;
  if (coup) return foiled ? `cancels ${coup.name}'s coup` : `pulls off a coup: ${coup.text}`;

  const [cancelled] = ended ?? [];
  if (cancelled) return `cancels ${names[cancelled.id]}'s “${cancelled.name}”`;

  const [first] = gained ?? [];
  const effect = first?.condition.effect ?? {};
  if (first && effect.halved) return `halves ${names[first.id]}'s stats for ${rounds} rounds`;

  const raises = Object.entries(STAT_NAMES).flatMap(([stat, name]) =>
    effect[stat] ? `${name} +${effect[stat]}` : [],
  );
  return `gains ${listed(raises)} for ${rounds} rounds`;
}

/** A class can take back the falls of the latest result, and whatever they led to. */
export function amending(event: Event): Amending | undefined {
  if (event.type === 'result.stood') return { closes: true };
  if (!('result' in event)) return amendingOfTurns(event);
  return { closes: event.type === 'result.rolled', takesBack: event.risen, reports: event.fallen };
}
