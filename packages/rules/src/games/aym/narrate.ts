import { isLootEvent } from '../../campaign/evolve.ts';
import { narrateLoot, tellAward, tellCall } from '../../campaign/narrate.ts';
import { isEncounterEvent } from '../../encounter/events.ts';
import {
  amendingOfTurns,
  narrate as narrateEncounter,
  readsAlike as turnReadsAlike,
} from '../../encounter/narrate.ts';
import { gainText, impactOf, listed } from '../../encounter/wording.ts';
import type { Amending, Narration, Sight } from '../../game/game.ts';
import { tellClub } from './club/narrate.ts';
import { isClubEvent } from './club/events.ts';
import type { Event, EventOf } from './events.ts';
import { fallsText, holdsSecret, narrateAttack, withSums } from './narrate-attack.ts';
import { counted, figure } from './wording.ts';

type Line = Omit<Narration, 'kind'>;

export function narrate(event: Event, sight: Sight): Narration | undefined {
  if (event.type === 'attack.resolved') return narrateAttack(event, sight);
  if (isEncounterEvent(event)) return narrateEncounter(event, sight);
  if (isLootEvent(event)) return narrateLoot(event);

  const secret =
    event.type === 'check.rolled' ? event.pool.secret : 'secret' in event && event.secret;
  if (secret && sight !== 'gm')
    return event.type === 'skill.judged' ? tellNoticed(event) : undefined;
  const line = tell(event, sight);
  return line && { kind: 'move', ...line, ...(secret && { secret }) };
}

export function readsAlike(event: Event): boolean {
  switch (event.type) {
    case 'allowance.used':
    case 'attack.declared':
    case 'stance.chosen':
      return true;
    case 'attack.resolved':
      return !holdsSecret(event);
    default:
      return turnReadsAlike(event);
  }
}

function tell(event: Event, sight: Sight): Line | undefined {
  switch (event.type) {
    case 'position.changed':
      return { text: `${event.by.name} ${event.far ? 'retreats' : 'advances'}` };
    case 'effect.applied':
      return tellEffect(event, sight);
    case 'skill.judged':
      return tellJudgement(event, sight);
    case 'check.set':
      if (!event.challenge) return { text: 'Checks no longer have a target' };
      return tellCall(event.challenge.task, `to reach ${figure(event.challenge.target)}`);
    case 'check.rolled':
      return tellCheck(event);
    case 'check.judged':
      return {
        text: `${event.character.name}'s ${event.skill} check ${verdict(event.passed)}`,
        stage: 'show',
      };
    case 'ability.attempted': {
      const { by, ability, intent } = event;
      return { text: `${by.name} calls on ${ability}${intent && `: ${intent}`}`, by: by.id };
    }
    case 'points.awarded':
    case 'level.reached':
      return tellAward(event);
    case 'battle.reset':
      return event.announced && { text: 'Everybody starts afresh, at full HP', stage: 'clear' };
    default:
      return isClubEvent(event) ? tellClub(event) : undefined;
  }
}

function verdict(passed: boolean): string {
  return passed ? 'succeeds' : 'fails';
}

function tellEffect(event: EventOf<'effect.applied'>, sight: Sight): Line {
  const { by, source, amount, who, intent } = event;
  const others = who.filter(({ id }) => id !== by.id);
  const on = others.length > 0 ? ` on ${listed(who.map(({ name }) => name))}` : '';
  const result = amount > 0 ? tellCure(event, sight) : tellHarm(event, sight);
  const text = `${by.name} uses ${source}${on}${result.text}${intent ? `: ${intent}` : ''}`;
  return { ...result, text, by: by.id };
}

function tellCure({ amount, who, wounds }: EventOf<'effect.applied'>, sight: Sight): Line {
  const gains = wounds.map((wound) => gainText(wound, amount, sight));
  const each = who.map(({ name }, place) => `${name} for ${gains[place]}`);
  const impacts = wounds.map((wound) => [wound.id, impactOf(wound, amount, sight)] as const);
  return {
    text: `, healing ${new Set(gains).size === 1 ? gains[0] : listed(each)}`,
    impacts: Object.fromEntries(impacts.filter(([, gain]) => gain > 0)),
  };
}

function tellHarm({ amount, who, wounds }: EventOf<'effect.applied'>, sight: Sight): Line {
  if (amount === 0) return { text: '' };
  const fallen = who.filter((_, place) => wounds[place]?.down).map(({ name }) => name);
  return {
    text: `, for ${figure(-amount)} damage${fallsText(fallen)}`,
    impacts: Object.fromEntries(wounds.map((wound) => [wound.id, impactOf(wound, amount, sight)])),
    ...(fallen.length > 0 && { mark: 'fall' }),
  };
}

function tellJudgement(event: EventOf<'skill.judged'>, sight: Sight): Line {
  const { character, skill, suits, undone } = event;
  const text = `${character.name}'s ${skill} is ${suits ? 'allowed again' : 'refused for this fight'}`;
  const [first] = undone;
  if (!first) return { text };

  return {
    text: `${text}, and its ${first.extra} damage is taken back`,
    by: character.id,
    amends: true,
    change: {
      cause: `${skill} refused`,
      before: `${figure(first.extra)} extra damage`,
      after: 'none',
    },
    impacts: regained(undone, sight),
  };
}

/** A veiled foe's skill stays a secret, but not that the damage which the table saw was too much. */
function tellNoticed({
  character,
  undone,
  noticed,
}: EventOf<'skill.judged'>): Narration | undefined {
  if (!noticed) return undefined;
  const shown = undone.filter(({ wound }) => noticed.includes(wound.id));
  return {
    kind: 'move',
    text: `Some of the damage from ${character.name} is taken back`,
    by: character.id,
    amends: true,
    impacts: regained(shown, 'public'),
  };
}

function regained(undone: EventOf<'skill.judged'>['undone'], sight: Sight): Line['impacts'] {
  return Object.fromEntries(
    undone.map(({ wound, extra }) => [wound.id, impactOf(wound, extra, sight)]),
  );
}

function tellCheck({ by, skill, pool, ranks, target, passed }: EventOf<'check.rolled'>): Line {
  const added = { label: 'Skill', by: by.id, added: ranks, total: pool.score + ranks };
  const total = figure(added.total);
  const sum = ranks > 0 ? `${figure(pool.score)} + ${figure(ranks)} = ` : '';
  const against =
    target === undefined ? '' : ` against ${figure(target)}, and ${verdict(!!passed)}`;
  return {
    text: `${by.name} checks ${skill}: ${sum}${total}${against}`,
    by: by.id,
    detail: [`The pool scores ${figure(pool.score)} + ${counted(ranks, 'rank')} = ${total}`],
    rolls: pool.roll ? [pool.roll] : [],
    ...withSums(
      [{ ...(pool.roll && { place: 0 }), ...added }],
      target === undefined ? undefined : { aim: { target, passed: passed === true } },
    ),
  };
}

/** Refusing a skill can take back the falls of the latest attack, and whatever they led to. */
export function amending(event: Event): Amending | undefined {
  switch (event.type) {
    case 'attack.resolved': {
      const fallen = event.blows.filter(({ wound }) => wound.down);
      return { closes: true, reports: fallen.map(({ wound }) => wound.id) };
    }
    case 'skill.judged': {
      const standing = event.undone.filter(({ wound }) => !wound.down);
      return { takesBack: standing.map(({ wound }) => wound.id) };
    }
    case 'battle.counted':
    case 'tournament.won':
      return { reports: ['the result'] };
    case 'battle.discounted':
      return { takesBack: ['the result'] };
    case 'skill.stood':
      return { closes: true };
    default:
      return amendingOfTurns(event);
  }
}
