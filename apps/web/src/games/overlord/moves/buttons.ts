import Flame from '@lucide/svelte/icons/flame';
import HeartPulse from '@lucide/svelte/icons/heart-pulse';
import PawPrint from '@lucide/svelte/icons/paw-print';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Star from '@lucide/svelte/icons/star';
import Sword from '@lucide/svelte/icons/sword';
import type { Id } from '@roundkeeper/protocol';
import { percent } from '@roundkeeper/rules';
import { alliesOf, enemiesOf, inTheOpen } from '@roundkeeper/rules/encounter';
import {
  ATTACK_NAMES,
  customMoves,
  describeMove,
  describeStrike,
  isSurelyLater,
  kindOfAttack,
  lacksMana,
  laterPlace,
  MANA_PER_VITALITY,
  mostHealing,
  moveCost,
  plainAttacks,
  REACH,
  chanceOn,
  strikeCost,
  type ActionKind,
  type AttackStat,
  type Command,
  type CustomMove,
  type SeenFighter,
  type Strike,
  type View,
} from '@roundkeeper/rules/games/overlord';
import type { Move } from '../../../fight/screens.ts';
import { dialogs } from '../dialogs.svelte.ts';
import { oddsAcross, oddsAgainst } from './odds.ts';
import { shaping } from './shaping.svelte.ts';

type Button = Move<Command>;

const ICONS = { physAtk: Sword, magAtk: Flame, special: Sparkles };

export function buttonsFor(view: View, by: SeenFighter): Button[] {
  const stats: AttackStat[] = [...plainAttacks(by), 'special'];

  /**
   * A move that is sure to act later only drops the turn, and is aimed when the turn comes. One in
   * doubt is sent whole, for the table to make it or to drop the turn.
   */
  function inItsPlace(kind: ActionKind, button: Button): Button {
    if (!isSurelyLater(view, by, kind)) return button;
    return {
      ...button,
      targets: undefined,
      command: () => ({ type: 'action.await', by: by.id, kind }),
    };
  }

  return [
    ...stats.map((stat) => inItsPlace(kindOfAttack(stat), attackButton(view, by, stat))),
    ...customMoves(by).map((move) => inItsPlace(kindOfMove(move), customButton(view, by, move))),
    inItsPlace('other', healButton(view, by)),
  ];
}

function kindOfMove(move: CustomMove): ActionKind {
  return move.kind === 'attack' ? kindOfAttack(move.stat) : 'other';
}

/** What a move costs in mana, and in waiting if it is not the kind of action that was declared. */
function terms(view: View, by: SeenFighter, kind: ActionKind, mana: number, help: string) {
  const place = laterPlace(view, by, kind);
  const isSure = isSurelyLater(view, by, kind);
  const later = isSure ? 'acts later' : 'may act later';
  const costs = [mana > 0 && `${mana} mana`, place !== undefined && later].filter(Boolean);
  const wait = ` This is not the kind of action you declared, so ${isSure ? '' : 'if anybody proves quicker, '}your turn first drops to ${place}, and you choose again there.`;
  return {
    cost: costs.join(', '),
    help: place === undefined ? `${help}.` : `${help}.${wait}`,
    disabled: lacksMana(by, mana)?.message,
  };
}

function aiming(view: View, by: SeenFighter, strike: Strike) {
  const { reach = 'one' } = strike;
  const enemies = enemiesOf(view, by);
  return {
    odds: oddsAcross(view, by, enemies, strike),
    targets: reach === 'all' ? undefined : enemies.map(({ id }) => id),
    most: REACH[reach].targets,
    parts: reach === 'twice' ? ['first attack', 'second attack'] : undefined,
    oddsOn: (id: Id) => oddsAgainst(view, by, view.characters[id], strike),
  };
}

function attackButton(view: View, by: SeenFighter, stat: AttackStat): Button {
  const strike = { stat, ...shaping.of(view, by.id) };
  return {
    key: `${stat} ${strike.reach} ${strike.effect?.name} ${strike.avoid}`,
    label: ATTACK_NAMES[stat],
    icon: ICONS[stat],
    ...terms(view, by, kindOfAttack(stat), strikeCost(by, strike), describeStrike(strike)),
    ...aiming(view, by, strike),
    command: (targets) => ({ type: 'attack.make', by: by.id, ...strike, targets }),
  };
}

function customButton(view: View, by: SeenFighter, move: CustomMove): Button {
  const button: Button = {
    key: `move ${move.name}`,
    label: move.name,
    icon: move.kind === 'summon' ? PawPrint : Star,
    ...terms(view, by, kindOfMove(move), moveCost(by, move), describeMove(move)),
    command: (targets) => ({ type: 'move.use', by: by.id, move: move.name, targets }),
  };
  if (move.kind === 'attack') return { ...button, ...aiming(view, by, move) };

  const others = Object.values(view.characters).filter((each) => each !== by && inTheOpen(each));
  const isAimed = move.kind === 'action' && move.effect !== undefined;
  const targets = isAimed ? [by, ...others].map(({ id }) => id) : undefined;
  return { ...button, odds: `${percent(chanceOn(view, by, 'special'))} to work`, targets };
}

function healButton(view: View, by: SeenFighter): Button {
  const patients = alliesOf(view, by).filter((ally) => mostHealing(view, by, ally) > 0);
  const { cost, help } = terms(view, by, 'other', 0, 'Healing needs no roll');
  return {
    key: 'heal',
    label: 'Heal',
    icon: HeartPulse,
    cost: `${MANA_PER_VITALITY} mana a point`,
    odds: cost,
    help,
    disabled:
      lacksMana(by, MANA_PER_VITALITY)?.message ?? (patients.length ? undefined : 'Nobody to heal'),
    targets: patients.map(({ id }) => id),
    command: ([on]) => dialogs.open({ name: 'heal', by: by.id, on }),
  };
}
