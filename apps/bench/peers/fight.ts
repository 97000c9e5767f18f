/**
 * The rule of the game that both engines play: twelve combatants trading percentile attacks. It
 * does far less than Overlord, with no hidden foes, conditions or amendments, and smaller sheets.
 */
export interface Combatant {
  name: string;
  side: number;
  hp: number;
  mp: number;
  physAtk: number;
  physDef: number;
  evasion: number;
  magAtk: number;
  magDef: number;
  resistance: number;
  special: number;
  vitality: number;
  mana: number;
  classes: { name: string; level: number; spent: boolean }[];
}

export interface Fight {
  combatants: { [index: number]: Omit<Combatant, 'classes'> | undefined };
  turn: number;
}

export interface Blow {
  target: number;
  damage: number;
  text: string;
}

export const COMBATANTS = 12;
const CLASSES = ['Fighter', 'Duellist', 'Shielder', 'Commander'];

export function muster(): Combatant[] {
  return Array.from({ length: COMBATANTS }, (_, index) => ({
    name: `Combatant ${index + 1}`,
    side: index % 2,
    hp: 90,
    mp: 50,
    physAtk: 75 + index,
    physDef: 70,
    evasion: 70 - index,
    magAtk: 60,
    magDef: 70,
    resistance: 70,
    special: 70,
    vitality: 100,
    mana: 60,
    classes: CLASSES.map((name) => ({ name, level: 10, spent: false })),
  }));
}

/** Rolls two dice of so many sides. */
export type RollTwo = (label: string, sides: number) => number[];

export function strike(fight: Fight, target: number, rollTwo: RollTwo): Blow {
  const attacker = fight.combatants[fight.turn % COMBATANTS];
  const defender = fight.combatants[target];
  if (!attacker || !defender) throw new Error(`There is no combatant ${target}`);

  const [attack = 0, avoid = 0] = rollTwo('Attack', 100);
  const degrees = Math.floor((attacker.physAtk - attack) / 10);
  const hits = attack < attacker.physAtk && avoid >= defender.evasion - 10 * degrees;
  const power = Math.floor(attacker.physAtk / 10) - Math.ceil(defender.physDef / 10);
  const damage = hits
    ? Math.max(
        0,
        rollTwo('Damage', 10).reduce((a, b) => a + b, power),
      )
    : 0;

  const result = hits ? `hits ${defender.name} for ${damage}` : `misses ${defender.name}`;
  const text = `${attacker.name} ${result} (${attack}, ${avoid})`;
  return { target, damage, text };
}

export function land(fight: Fight, { target, damage }: Blow): void {
  const defender = fight.combatants[target];
  // The fallen stand up again, so that the fight outlasts any run.
  if (defender) defender.vitality = defender.vitality > damage ? defender.vitality - damage : 100;

  fight.turn += 1;
}
