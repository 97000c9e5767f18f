/**
 * The game that every peer plays: twelve combatants trading percentile attacks. It does less than
 * Roundkeeper's Overlord, with no access checks, hidden views, amendments, feed or checkable dice,
 * and its sheets hold less than ours.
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
  last: string;
}

export interface Blow {
  target: number;
  damage: number;
  text: string;
}

const COMBATANTS = 12;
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

export function strike(fight: Fight, target: number, die: (sides: number) => number): Blow {
  const attacker = fight.combatants[fight.turn % COMBATANTS];
  const defender = fight.combatants[target];
  if (!attacker || !defender) throw new Error(`There is no combatant ${target}`);

  const [attack, avoid] = [die(100), die(100)];
  const degrees = Math.floor((attacker.physAtk - attack) / 10);
  const hits = attack < attacker.physAtk && avoid >= defender.evasion - 10 * degrees;
  const power = Math.floor(attacker.physAtk / 10) - Math.ceil(defender.physDef / 10);
  const damage = hits ? Math.max(0, die(10) + die(10) + power) : 0;

  const result = hits ? `hits ${defender.name} for ${damage}` : `misses ${defender.name}`;
  return { target, damage, text: `${attacker.name} ${result} (${attack}, ${avoid})` };
}

export function land(fight: Fight, { target, damage, text }: Blow): void {
  const defender = fight.combatants[target];
  // The fallen stand up again, so that the fight outlasts any run.
  if (defender) defender.vitality = defender.vitality > damage ? defender.vitality - damage : 100;

  fight.turn += 1;
  fight.last = `Turn ${fight.turn}: ${text}`;
}
