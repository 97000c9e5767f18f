import { record, type FightPlay, type Hooks } from './hooks.ts';
import { namer } from './names.ts';
import { enterOrder } from './order.ts';
import { inTheOpen, standingSides } from './sides.ts';
import type { Combatant } from './state.ts';

export function reveal(play: FightPlay, hooks: Hooks, combatants: Combatant[]): void {
  if (combatants.length === 0) return;

  recordReveal(play, combatants);
  enterOrder(
    play,
    hooks,
    combatants.map(({ id }) => id),
  );
}

/** They are numbered afresh, since "Skeleton 4" would tell of others still in hiding. */
export function recordReveal(play: FightPlay, combatants: Combatant[]): void {
  const nameFor = namer(Object.values(play.state.characters).filter(({ hidden }) => !hidden));
  const who = combatants.map(({ id, sheet }) => ({ id, name: nameFor(sheet.name) }));
  record(play, { type: 'combatants.revealed', who });
  renameHiddenNamesakes(play);
}

/** A name in the open takes no account of the hidden, so it is they who make way for it. */
export function renameHiddenNamesakes(play: FightPlay): void {
  const everybody = Object.values(play.state.characters);
  const open = new Set(everybody.flatMap(({ hidden, name }) => (hidden ? [] : [name])));
  const namesakes = everybody.filter(({ hidden, name }) => hidden && open.has(name));
  if (namesakes.length === 0) return;

  const nameFor = namer(everybody);
  record(play, {
    type: 'combatants.renamed',
    who: namesakes.map(({ id, sheet }) => ({ id, name: nameFor(sheet.name) })),
    from: namesakes.map(({ name }) => name),
    secret: true,
  });
}

/** The hidden come out once the rest of their side has fallen, or the fight would end without them. */
export function revealLastOfSide(play: FightPlay, hooks: Hooks): void {
  const everybody = Object.values(play.state.characters);
  const lurking = everybody.filter(({ hidden, down, benched }) => hidden && !down && !benched);
  if (lurking.length === 0) return;

  const sides = standingSides(play.state);
  const hasShownItself = (side: string) =>
    everybody.some((other) => other.side === side && inTheOpen(other));
  const comingOut = lurking.filter(
    ({ side }) => !sides.includes(side) && (sides.length < 2 || hasShownItself(side)),
  );
  reveal(play, hooks, comingOut);
}
