import {
  gainText,
  impactOf,
  isEncounterEvent,
  listed,
  type EncounterEvent,
} from '../../encounter/index.ts';
import type { Narration, Sight } from '../../game/index.ts';
import { ACTS_ON } from './declaration.ts';
import { encounter } from './encounter.ts';
import { SASUGA } from './moves/sasuga-uses.ts';
import { narrateResult } from './narrate-result.ts';
import { describeRecovery } from './scenes/recovery.ts';
import type { Event, EventOf } from './schemas/events.ts';
import { STAT_NAMES } from './sheet/stats.ts';
import { describeMove } from './wording.ts';

type Line = Omit<Narration, 'kind'>;

export function narrate(event: Event, sight: Sight): Narration | undefined {
  if (isEncounterEvent(event)) return withPrices(event, encounter.narrate(event, sight));
  if ('result' in event) return narrateResult(event, sight);

  const secret = 'secret' in event ? event.secret : undefined;
  const line = secret && sight !== 'gm' ? undefined : tell(event, sight);
  return line && { kind: 'move', ...line, ...(secret && { secret }) };
}

/** A player's sheet may come with moves priced elsewhere, which this table should get to see. */
function withPrices(event: Event, line: Narration | undefined): Narration | undefined {
  if (!line || event.type !== 'combatants.joined') return line;

  const moves = event.combatants.flatMap(({ owner, sheet }) => (owner === null ? [] : sheet.moves));
  if (moves.length === 0) return line;
  return {
    ...line,
    text: `${line.text}, with ${listed(moves.map(({ name, cost }) => `${name} at ${cost} mana`))}`,
    detail: moves.map((move) => `${move.name}. ${describeMove(move)}`),
  };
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
      const stat = STAT_NAMES[ACTS_ON[event.kind]];
      const detail = [`That is not the kind of action they declared, so it acts on their ${stat}`];
      return { text: `${event.name} waits, to act later in the round`, by: event.id, detail };
    }
    case 'result.held':
      return { text: `${event.name} calls “Hold!”`, by: event.id };
    case 'move.priced': {
      const { name, move } = event;
      return {
        text: `${name} learns ${move.name}, at ${move.cost} mana`,
        detail: [describeMove(move)],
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

function tellUse({ names, coup, foiled, gained, ended }: EventOf<'sasuga.spent'>): string {
  if (coup) return foiled ? `cancels ${coup.name}'s coup` : `pulls off a coup: ${coup.text}`;

  const [cancelled] = ended ?? [];
  if (cancelled) return `cancels ${names[cancelled.id]}'s “${cancelled.name}”`;

  const [first] = gained ?? [];
  const rounds = `for ${SASUGA.rounds} rounds`;
  if (first?.condition.effect?.halved) return `halves ${names[first.id]}'s stats ${rounds}`;
  return `gains ${first?.condition.name.replace('Sasuga: ', '')} ${rounds}`;
}
