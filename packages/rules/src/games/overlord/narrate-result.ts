import type { Id } from '@roundkeeper/protocol';
import { impactOf, listed } from '../../encounter/wording.ts';
import type { Narration, Sight } from '../../game/index.ts';
import { attackDetail, tellAttack } from './attack/narrate.ts';
import { checkDetail, tellCheck } from './checks/narrate.ts';
import { changeIn } from './narrate-change.ts';
import { isAttack, isVeiled, seenResult } from './results.ts';
import type { EventOf, Outcome } from './schemas/events.ts';
import type { Names, Result, Spend } from './schemas/result.ts';
import { spendName, spotName } from './wording.ts';

type ResultEvent = EventOf<`result.${'rolled' | 'amended' | 'overruled' | 'geared' | 'landed'}`>;
type Worked = Pick<Outcome, 'result' | 'names' | 'workings' | 'grade'>;

export function narrateResult(event: ResultEvent, sight: Sight): Narration {
  const { names, paid, impacts, fallen } = event;
  const result = seenResult(event.result, sight);
  const rolls = result.veiled ? event.rolls.filter(({ secret }) => !secret) : event.rolls;

  const { told, detail } = tellResult(result === event.result ? event : { ...event, result });
  // The price of a Special attack follows from the stat.
  if (paid && !isVeiled(result, paid.id)) detail.unshift(`${paid.mana} mana`);
  if (event.type === 'result.amended') {
    detail.unshift(...event.spends.map((spend) => spendLine(result, spend, names)));
  }

  const narration: Narration = { kind: 'move', text: lead(event) + told + aftermath(event) };
  const by = isAttack(result) ? result.by : result.special?.by;
  if (by) narration.by = by;
  else narration.stage = 'show';
  if (detail.length > 0) narration.detail = detail;
  if (rolls.length > 0) narration.rolls = rolls;
  if (impacts) narration.impacts = impactsSeen(event, sight);
  if (event.type !== 'result.rolled' && event.type !== 'result.landed') {
    narration.amends = true;
    const change = changeIn(event);
    if (change) narration.change = change;
  }
  if (fallen) narration.mark = 'fall';
  return narration;
}

function impactsSeen({ impacts = {}, wounds }: ResultEvent, sight: Sight): Record<Id, number> {
  const seen: Record<Id, number> = {};
  for (const [id, dealt] of Object.entries(impacts)) {
    const wound = wounds?.find((each) => each.id === id);
    seen[id] = impactOf(wound, dealt, sight);
  }
  return seen;
}

/** A result as it stands, in one line and as arithmetic. */
export function tellResult(outcome: Worked): { told: string; detail: string[] } {
  const { result, names, workings = [], grade } = outcome;
  return isAttack(result)
    ? { told: tellAttack(result, names), detail: attackDetail(result, names, workings) }
    : { told: tellCheck(result, names, grade), detail: checkDetail(result, names) };
}

function lead(event: ResultEvent): string {
  const { names } = event;
  switch (event.type) {
    case 'result.rolled':
      return '';
    case 'result.landed':
      return 'The blow lands. ';
    case 'result.overruled':
      return `${names[event.spend.by]}'s ${event.spend.class} does not fit, and is not doubled. `;
    case 'result.geared': {
      const { by, item, bonus, overruled } = event.claim;
      if (overruled) return `${names[by]}'s ${item} does not help. `;
      return `${names[by]} claims ${item}, for +${bonus}. Now `;
    }
    case 'result.amended':
      return `${names[event.spends[0]?.by ?? '']} spends ${event.spends.map(spendName).join(' and ')}. Now `;
  }
}

function spendLine(result: Result, spend: Spend, names: Names): string {
  const verb = spend.shift > 0 ? 'raises' : 'lowers';
  return `${spend.class} ${verb} ${spotName(result, spend, names)} by ${Math.abs(spend.shift)}`;
}

function aftermath({ result, names, gained, fallen, risen, fatal }: ResultEvent): string {
  const say = (ids: Id[] | undefined, one: string, several: string) =>
    ids?.length
      ? `. ${listed(ids.map((id) => `${names[id]}`))} ${ids.length > 1 ? several : one}`
      : '';

  const effect = result.effect?.condition.name;
  return (
    say(
      gained?.map(({ id }) => id),
      `gains ${effect}`,
      `gain ${effect}`,
    ) +
    say(risen, 'is back up', 'are back up') +
    (fatal ? say(fallen, 'dies', 'die') : say(fallen, 'is knocked out', 'are knocked out')) +
    say(isAttack(result) ? result.falling : undefined, 'is about to fall', 'are about to fall')
  );
}
