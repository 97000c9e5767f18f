import { isEncounterEvent } from '../../encounter/events.ts';
import { listed } from '../../encounter/names.ts';
import { narrate as narrateEncounter } from '../../encounter/narrate.ts';
import type { Narration, Sight } from '../../game/game.ts';
import type { Event, EventOf } from './events.ts';
import { fallsText, narrateAttack } from './narrate-attack.ts';
import { counted, figure } from './wording.ts';

type Line = Omit<Narration, 'kind'>;

export function narrate(event: Event, sight: Sight): Narration | undefined {
  if (event.type === 'attack.resolved') return narrateAttack(event, sight);
  if (isEncounterEvent(event)) return narrateEncounter(event, sight);

  const secret =
    event.type === 'check.rolled' ? event.pool.secret : 'secret' in event && event.secret;
  if (secret && sight !== 'gm') return;
  const line = tell(event);
  return line && { kind: 'move', ...line, ...(secret && { secret }) };
}

function tell(event: Event): Line | undefined {
  switch (event.type) {
    case 'position.changed':
      return { text: `${event.by.name} ${event.far ? 'retreats' : 'advances'}` };
    case 'effect.applied':
      return tellEffect(event);
    case 'skill.judged':
      return tellJudgement(event);
    case 'check.set': {
      if (!event.challenge) return { text: 'Checks no longer have a target' };
      const { task, target } = event.challenge;
      return { text: `A check is called for, to reach ${figure(target)}${task && `: ${task}`}` };
    }
    case 'check.rolled':
      return tellCheck(event);
    case 'check.judged':
      return { text: `${event.character.name}'s ${event.skill} check ${verdict(event.passed)}` };
    case 'ability.attempted': {
      const { by, ability, intent } = event;
      return { text: `${by.name} calls on ${ability}${intent && `: ${intent}`}`, by: by.id };
    }
    case 'points.awarded': {
      const who = listed(event.who.map(({ name }) => name));
      const points = counted(Math.abs(event.amount), 'point');
      return {
        text: event.amount > 0 ? `${points} for ${who}` : `${points} taken back from ${who}`,
      };
    }
    case 'level.reached':
      return { text: `${event.character.name} reaches level ${event.level}` };
    default:
      return;
  }
}

function verdict(passed: boolean): string {
  return passed ? 'succeeds' : 'fails';
}

function tellEffect({ by, source, amount, who, wounds }: EventOf<'effect.applied'>): Line {
  const others = who.filter(({ id }) => id !== by.id);
  const on = others.length > 0 ? ` on ${listed(who.map(({ name }) => name))}` : '';
  const used = `${by.name} uses ${source}${on}`;
  if (amount === 0) return { text: used, by: by.id };

  const fallen = who.filter((_, i) => amount < 0 && wounds[i]?.down).map(({ name }) => name);
  const result = amount > 0 ? `healing ${figure(amount)}` : `for ${figure(-amount)} damage`;
  return {
    text: `${used}, ${result}${fallsText(fallen)}`,
    by: by.id,
    impacts: Object.fromEntries(who.map(({ id }) => [id, amount])),
    ...(fallen.length > 0 && { mark: 'fall' }),
  };
}

function tellJudgement({ character, skill, suits, undone }: EventOf<'skill.judged'>): Line {
  const text = `${character.name}'s ${skill} is ${suits ? 'allowed again' : 'refused for this fight'}`;
  const [first] = undone;
  if (!first) return { text };

  return {
    text: `${text}, and its ${first.extra} damage is taken back`,
    by: character.id,
    amends: true,
    impacts: Object.fromEntries(undone.map(({ wound, extra }) => [wound.id, extra])),
  };
}

function tellCheck({ by, skill, pool, ranks, target, passed }: EventOf<'check.rolled'>): Line {
  const total = figure(pool.score + ranks);
  const sum = ranks > 0 ? `${figure(pool.score)} + ${figure(ranks)} = ` : '';
  const against =
    target === undefined ? '' : ` against ${figure(target)}, and ${verdict(!!passed)}`;
  return {
    text: `${by.name} checks ${skill}: ${sum}${total}${against}`,
    by: by.id,
    detail: [`The pool scores ${figure(pool.score)} + ${counted(ranks, 'rank')} = ${total}`],
    rolls: pool.roll ? [pool.roll] : [],
    ...(ranks > 0 && { modifiers: { Skill: ranks } }),
  };
}
