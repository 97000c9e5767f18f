import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
import FlaskConical from '@lucide/svelte/icons/flask-conical';
import HeartPulse from '@lucide/svelte/icons/heart-pulse';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Sword from '@lucide/svelte/icons/sword';
import Zap from '@lucide/svelte/icons/zap';
import {
  diceCount,
  extrasOf,
  figure,
  hasUsed,
  moverOf,
  movesOf,
  prospectOf,
  RANKS,
  signed,
  stepAction,
  targetsOf,
  whyNotMove,
  whyNotStep,
  withSkill,
  type Command,
  type Move,
  type Mover,
  type Prospect,
  type SeenFighter,
  type View,
} from '@roundkeeper/rules/games/aym';
import type { Move as Button } from '../../../fight/screens.ts';
import { describeCure, waste, wasteOf } from './cures.svelte.ts';
import { bestChance, hitChance, meanDamage } from './odds-text.ts';
import { chosenSkill } from './skill-choice.svelte.ts';

/** Moves of an action that has been used are left out, so that the bar shrinks as the turn goes on. */
export function moveButtons(view: View, seen: SeenFighter): Button<Command>[] {
  const mover = moverOf(seen);
  if (!mover) return [];

  const buttons = movesOf(mover)
    .filter(({ action }) => !hasUsed(view, mover, action))
    .map((move) => moveButton(view, mover, move));
  return whyNotStep(view, mover) ? buttons : [...buttons, stepButton(mover)];
}

function moveButton(view: View, mover: Mover, move: Move): Button<Command> {
  const skill = move.threat && chosenSkill(mover);
  const threat = move.threat && withSkill(mover, move.threat, skill);
  const targets = targetsOf(view, mover, move);
  const prospects = new Map(
    threat && targets.map((target) => [target.id, prospectOf(threat, target)]),
  );
  const among = (ids: string[]) => targets.filter(({ id }) => ids.includes(id));
  const noTarget =
    move.reach === 'melee' ? 'Melee: no enemy is near.' : 'There is nobody to aim at.';

  return {
    key: `${move.source} ${move.name}`,
    label: move.name,
    icon: iconOf(move),
    cost: costOf(move),
    odds: threat
      ? bestChance([...prospects.values()].filter(({ stance }) => stance))
      : effectOf(move, targets),
    help: helpOf(mover, move),
    disabled:
      whyNotMove(view, mover, move)?.message ?? (targets.length === 0 ? noTarget : undefined),
    targets: targets.map(({ id }) => id),
    most: move.mostTargets,
    oddsOn(id) {
      const prospect = prospects.get(id);
      return prospect ? describeProspect(prospect) : effectOf(move, among([id]));
    },
    command(ids) {
      const command = move.command(ids, skill?.name);
      waste.asked = wasteOf(move, among(ids), command);
      return waste.asked ? undefined : command;
    },
  };
}

function stepButton(mover: Mover): Button<Command> {
  const { label, command } = stepAction(mover);
  return {
    key: 'step',
    label,
    icon: mover.far ? ChevronsUp : ChevronsDown,
    cost: mover.far ? 'Into melee' : 'Out of melee',
    help: 'Once a turn. A melee attack needs both attacker and target to be near.',
    command: () => command,
  };
}

function iconOf({ source, threat }: Move) {
  if (source === 'item') return FlaskConical;
  if (source === 'ability') return threat ? Zap : HeartPulse;
  return threat?.kind === 'magical' ? Sparkles : Sword;
}

function costOf({ action, threat, usesLeft }: Move): string {
  const parts = [
    action === 'basic' ? 'Basic' : 'Special',
    threat && diceCount(threat.dice),
    usesLeft !== Infinity && `${usesLeft} left`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function effectOf(move: Move, targets: SeenFighter[]): string | undefined {
  const { hostile, amount, condition } = move;
  if (amount === 0) return condition?.name;
  return hostile ? `${figure(amount)} damage` : describeCure(move, targets);
}

function describeProspect(prospect: Prospect): string {
  if (!prospect.stance) return `Guard unknown · you average ${meanDamage(prospect)}`;
  return `${hitChance(prospect)} to hit · ${meanDamage(prospect)} on average · ${prospect.stance}s`;
}

function helpOf({ sheet }: Mover, { source, name, threat }: Move): string {
  if (source === 'item') return 'An item works without a roll.';

  const ability = sheet.abilities.find((each) => each.name === name);
  if (source === 'attack' || !ability) {
    return 'Faces of 6 or more add up. The damage is your lead over their defence or dodge.';
  }
  const dodge = threat ? [`${signed(threat.dodge)} to their dodge`] : [];
  const rules = [RANKS[ability.rank].name, ...new Set([...dodge, ...extrasOf(ability)])].join(', ');
  return `${rules}. ${ability.note}`;
}
