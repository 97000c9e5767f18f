import type { Amending, Narration, Sight } from '../game/game.ts';
import { isEncounterEvent, phaseKey, type EncounterEvent, type EventOf } from './events.ts';
import type { Combatant } from './state.ts';
import { describeChange, impactOf, listed, outcomeText } from './wording.ts';

const MOST_CHANGES_TOLD = 3;

type Line = Omit<Narration, 'kind'>;

export function narrate(event: EncounterEvent, sight: Sight): Narration | undefined {
  const secret = 'secret' in event && event.secret;
  if (secret && sight !== 'gm') return;

  const line = tell(event, sight);
  // A player's character outlasts an undo, so the news of its joining is never struck out.
  const kind =
    event.type === 'combatants.joined' && event.combatants.some(isKept) ? 'table' : 'move';
  return line && { kind, ...line, ...(secret && { secret }) };
}

/** See `Game.readsAlike`. */
export function readsAlike({ type }: { type: string }): boolean {
  return type === 'turn.ended' || type === 'round.began';
}

function isKept({ owner, summoned }: Combatant): boolean {
  return owner !== null && !summoned;
}

/** "Vex joins" or "Vex and Ilse join". */
function they(who: { name: string }[], one: string, several: string): string {
  return `${listed(who.map(({ name }) => name))} ${who.length === 1 ? one : several}`;
}

function sheetsOf(who: { name: string }[], one = '', several = ''): string {
  const names = listed(who.map(({ name }) => name));
  return who.length === 1 ? `${names}'s sheet${one}` : `${names}'s sheets${several}`;
}

function tell(event: EncounterEvent, sight: Sight): Line | undefined {
  switch (event.type) {
    case 'combatants.joined':
      return tellJoining(event);
    case 'combatants.changed':
      return tellChange(event);
    case 'combatants.revealed':
      return { text: `${they(event.who, 'comes', 'come')} out of hiding` };
    case 'combatants.renamed': {
      const were = event.from.map((name) => ({ name }));
      const now = listed(event.who.map(({ name }) => name));
      return { text: `In hiding, ${they(were, 'is', 'are')} now ${now}` };
    }
    case 'combatants.left':
      return event.phase ? undefined : { text: they(event.who, 'leaves', 'leave') };
    case 'phase.began':
      return tellPhase(event, sight);
    case 'phase.undone':
      return { text: `${event.name} is back in phase ${event.number - 1}` };
    case 'sheet.edited':
      return tellEdit(event);
    case 'sheet.approved':
      return event.secret ? undefined : { text: `${sheetsOf(event.who, ' is', ' are')} approved` };
    case 'sheet.accepted':
      return { text: `An opponent accepts ${sheetsOf(event.who)}` };
    case 'health.changed':
      return tellHealth(event, sight);
    case 'health.rescaled':
      return tellRescaling(event);
    case 'condition.added':
      return { text: `${they(event.who, 'gains', 'gain')} ${event.condition.name}` };
    case 'condition.removed':
      return { text: `${they(event.who, 'loses', 'lose')} ${event.name}` };
    case 'fight.began':
      return tellBeginning(event);
    case 'fight.decided':
      return tellOutcome(event);
    case 'fight.ended':
      return event.decided ? undefined : { text: 'The fight is called off', mark: 'end' };
    case 'initiative.ranked':
      return tellInitiative(event);
    case 'round.began':
      return { text: `Round ${event.round}`, mark: 'round' };
    case 'turn.skipped':
      return { text: `${event.who[0]?.name}'s turn is skipped` };
    case 'turn.limited':
      return {
        text: event.seconds ? `A turn now lasts ${event.seconds} seconds` : 'The turn timer is off',
      };
    default:
      return;
  }
}

function tellOutcome(event: EventOf<'fight.decided'>): Line {
  const detail = event.fallen && [`Down: ${listed(event.fallen)}`];
  return { text: outcomeText(event), mark: 'end', ...(detail && { detail }) };
}

function tellBeginning({ title }: EventOf<'fight.began'>): Line {
  return { text: title ? `The fight begins: ${title}` : 'The fight begins', mark: 'start' };
}

function tellJoining({ combatants: who, declared, secret }: EventOf<'combatants.joined'>): Line {
  const text = secret ? they(who, 'lies in wait', 'lie in wait') : they(who, 'joins', 'join');
  if (!declared) return { text };
  return {
    text: `${text}, with ${listed(declared.map(({ brief }) => brief))}`,
    detail: declared.map(({ full }) => full),
  };
}

/** Release 1.0.0 did not record what changed, and the event alone cannot tell. */
function tellEdit({ name, changes }: EventOf<'sheet.edited'>): Line {
  if (!changes) return { text: `${name}'s sheet is changed` };
  if (changes.length === 0) return { text: `${name}'s sheet is saved as it was` };

  const detail = changes.map(describeChange);
  const told = (some: string[]) => `${name}'s sheet is changed. ${some.join('; ')}`;
  if (detail.length <= MOST_CHANGES_TOLD) return { text: told(detail) };

  const first = detail.slice(0, MOST_CHANGES_TOLD - 1);
  return { text: told([...first, `and ${detail.length - first.length} more`]), detail };
}

function tellPhase(event: EventOf<'phase.began'>, sight: Sight): Line {
  const { was, name, number, line, changes = [], numbersKept, leftOut } = event;
  const text = `${was} enters phase ${number}${name === was ? '' : ` as ${name}`}`;
  const detail = [
    ...(numbersKept && sight !== 'gm' ? [] : changes.map(describeChange)),
    ...(leftOut ? [`The table is full, so ${leftOut} of its reinforcements stay away`] : []),
  ];
  return { text: line ? `${text}: “${line}”` : text, ...(detail.length > 0 && { detail }) };
}

function tellChange({ who, to }: EventOf<'combatants.changed'>): Line | undefined {
  if (to.hidden) return { text: `${they(who, 'slips', 'slip')} out of sight` };
  if (to.side) return { text: `${they(who, 'changes', 'change')} sides: ${to.side}` };
  if (to.benched) return { text: `${they(who, 'sits', 'sit')} out` };
  if (to.benched === false) return { text: `${they(who, 'steps', 'step')} in` };
}

function tellHealth(event: EventOf<'health.changed'>, sight: Sight): Line {
  const { who, wounds, typed, fallen } = event;
  const amount = typed && (!typed.secret || sight === 'gm') ? typed.change : event.amount;
  const fall = fallen.length > 0 && { mark: 'fall' as const };
  const falls = fall
    ? `. ${they(
        fallen.map((name) => ({ name })),
        'is',
        'are',
      )} down`
    : '';
  if (!amount) {
    return { text: `${who[0]?.name}${fall ? ' is down' : "'s health is changed"}`, ...fall };
  }

  const impacts = Object.fromEntries(
    wounds.map((wound) => [wound.id, impactOf(wound, amount, sight)]),
  );
  const text =
    amount < 0
      ? `${they(who, 'takes', 'take')} ${-amount} damage`
      : tellCures(event, amount, sight);
  return { text: text + falls, impacts, ...fall };
}

/** "Ann and Bo are healed for 5. Cur is already at full health" */
function tellCures(
  { who, wounds }: EventOf<'health.changed'>,
  amount: number,
  sight: Sight,
): string {
  const cures = wounds.map((wound) => {
    if (wound.actual?.secret && sight !== 'gm') return `healed for up to ${amount}`;
    const gain = impactOf(wound, amount, sight);
    return gain > 0 ? `healed for ${gain}` : 'already at full health';
  });
  const sentences = [...new Set(cures)].map((cure) => {
    const cured = who.filter((_, place) => cures[place] === cure);
    return `${they(cured, 'is', 'are')} ${cure}`;
  });
  return sentences.join('. ');
}

function tellRescaling({ who, gauges }: EventOf<'health.rescaled'>): Line {
  const detail = gauges.map(
    ({ from, to }, place) =>
      `${who[place]?.name}: from ${from.health} of ${from.max} to ${to.health} of ${to.max}`,
  );
  return { text: `${they(who, 'keeps', 'keep')} the same share of health`, detail };
}

function tellInitiative({ ranks, rolls, rolled }: EventOf<'initiative.ranked'>): Line | undefined {
  if (!rolled) return;

  const who = rolled.by.flatMap((roller) => ranks.find(({ id }) => id === roller) ?? []);
  const forWhat = rolled.for === 'initiative' ? 'initiative' : 'off a tie';
  const detail = who.map(({ name, rank }) => `${name}: ${rank.join(', then ')}`);
  return { text: `${they(who, 'rolls', 'roll')} ${forWhat}`, detail, rolls };
}

/** The round or the victory that the end of a turn led to. A fall goes by its character's id. */
const END_OF_TURN = ['the end of the turn'];

/** The encounter's share of a game's `amending`. */
export function amendingOfTurns(event: { type: string }): Amending | undefined {
  if (!isEncounterEvent(event)) return;
  switch (event.type) {
    case 'phase.began':
      return event.blow ? { reports: [phaseKey(event.character, event.number)] } : undefined;
    case 'combatants.joined':
    case 'initiative.ranked':
      return event.phase ? { reports: [event.phase] } : undefined;
    case 'phase.undone':
      return { takesBack: [phaseKey(event.character, event.number)] };
    case 'round.began':
    case 'fight.decided':
      return { reports: END_OF_TURN };
    case 'turn.restored':
      return { takesBack: END_OF_TURN };
    case 'fight.ended':
      return { closes: true };
    default:
      return;
  }
}
