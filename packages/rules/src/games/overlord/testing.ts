import type { Probe } from '../../testing/probe.ts';
import { strikeOdds } from './attack/strike.ts';
import { maxVitality } from './fighter.ts';
import { isAttack } from './results.ts';
import { morrowmoth } from './roster/ready-made.ts';
import type { Fighter, State } from './schemas/state.ts';
import { fullMana } from './sheet/derived.ts';
import type { OverlordTypes } from './types.ts';

function faultsOf(fighter: Fighter, { rules }: State): string[] {
  const { name, lost, down = false, manaSpent, sheet, spent, sasuga } = fighter;
  const max = maxVitality(sheet, rules);
  const checks = {
    'has lost more than all their Vitality': lost > max,
    'is down with Vitality left, or up without any': down !== (lost === max),
    'has spent mana that they never had': manaSpent > fullMana(sheet.stats),
    'has spent a class twice': new Set(spent).size < spent.length,
    'owes a Sasuga point': sasuga < 0,
  };
  return Object.entries(checks).flatMap(([fault, found]) => (found ? [`${name} ${fault}.`] : []));
}

export const probe: Probe<OverlordTypes> = {
  variants: [
    { shortVitality: true, classesOnDamageDice: true, ownRow: true, sasuga: false },
    { death: 'hardcore', hitsAlwaysHurt: true, degreesLowerResistance: true, approveSheets: true },
  ],

  join(table, seat) {
    table.send(seat, { type: 'combatant.join', sheet: morrowmoth });
    const joined = Object.values(table.state.characters).find(({ owner }) => owner === seat);
    if (joined?.benched) table.send(table.host, { type: 'sheet.approve', character: joined.id });
  },

  faults(state) {
    const { last, prompts, characters } = state;
    const faults = Object.values(characters).flatMap((fighter) => faultsOf(fighter, state));
    const hangs = last && isAttack(last) && last.falling && prompts.length === 0;
    return hangs ? [...faults, 'A blow is held back, and nobody is being asked about it.'] : faults;
  },

  chance(view, command) {
    if (command.type !== 'attack.make' || command.reach === 'all') return;
    const by = view.characters[command.by];
    const target = view.characters[command.targets?.[0] ?? ''];
    return by && target && strikeOdds(view, by, target, command)?.hit;
  },

  cameUp(events) {
    const result = events.find((event) => event.type === 'result.rolled')?.result;
    if (!result || !isAttack(result)) return;
    return typeof result.swings[0]?.targets[0]?.outcome === 'number';
  },
};
