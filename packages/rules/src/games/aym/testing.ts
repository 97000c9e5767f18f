import type { Probe } from '../../testing/probe.ts';
import { READY_MADE } from './cast/ready-made.ts';
import { moverOf, movesOf } from './fight/moves.ts';
import { prospectOf } from './fight/prospects.ts';
import { beatenAt } from './fight/wounds.ts';
import { usesPerBattle } from './sheet/abilities.ts';
import { maxHp } from './sheet/points.ts';
import type { Fighter, State } from './state.ts';
import type { Aym } from './types.ts';

export const probe: Probe<Aym> = {
  variants: [
    { mode: 'chat' },
    { oneAttack: true, budget: 500 },
    { mode: 'chat', firstBlood: true, approveSheets: true },
  ],

  join(table, seat) {
    const sheet = READY_MADE[table.rows.length % READY_MADE.length]?.sheet;
    table.send(seat, { type: 'combatant.join', sheet, side: 'Party' });
    const character = Object.keys(table.state.characters).at(-1);
    table.send(table.host, { type: 'sheet.approve', character });
    table.send(seat, { type: 'stance.pin', character, habit: 'ask' });
  },

  faults(state) {
    const faults = Object.values(state.characters).flatMap((fighter) => faultsOf(fighter, state));
    if ((state.pending !== null) !== state.prompts.length > 0) {
      faults.push('An attack waits without a prompt, or a prompt without an attack.');
    }
    return faults;
  },

  chance(view, command) {
    if (command.type !== 'attack.basic' && command.type !== 'ability.use') return undefined;
    const mover = moverOf(view.characters[command.by]);
    const target = view.characters[command.targets[0] ?? ''];
    if (!mover || !target || target.habit === 'ask' || command.skill) return undefined;

    const threat = movesOf(mover).find(({ source, name, threat }) =>
      command.type === 'ability.use'
        ? source === 'ability' && name === command.ability
        : source === 'attack' && threat?.kind === command.kind,
    )?.threat;
    return threat && prospectOf(threat, target).hit;
  },

  cameUp(events) {
    const [blow] = events.find((event) => event.type === 'attack.resolved')?.blows ?? [];
    return blow && blow.damage > 0;
  },
};

function faultsOf(
  { name, sheet, lost, down, far, spent, turn }: Fighter,
  { rules }: State,
): string[] {
  const max = maxHp(sheet);
  const overused = sheet.abilities.some(
    (ability) =>
      spent.abilities.filter((used) => used === ability.name).length > usesPerBattle(ability),
  );
  const faults = [
    lost > max && 'has less than no HP',
    max - lost <= beatenAt(max, rules) !== (down ?? false) && 'is down or up at the wrong HP',
    far && rules.mode === 'chat' && 'is far in a chat battle',
    overused && 'has used an ability too often',
    turn && new Set(turn.used).size < turn.used.length && 'has used an action twice in a turn',
    sheet.inventory.some(({ count }) => count < 0) && 'has used an item too often',
  ];
  return faults.flatMap((fault) => (fault ? `${name} ${fault}.` : []));
}
