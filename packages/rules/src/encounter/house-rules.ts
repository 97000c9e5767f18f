import type { HouseRules } from '../game/house-rules.ts';
import { keepsNumbers, woundOf } from './health.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { moveOn } from './prompts.ts';
import type { Combatant } from './state.ts';
import { about } from './subjects.ts';

/** What was rolled under the old rules stands, and nobody falls or gets up by the new ones. */
export function followRules(play: FightPlay, hooks: Hooks, before: HouseRules): void {
  moveOn(play, hooks);

  const { characters, rules } = play.state;
  const moved = Object.values(characters).filter(
    (each) => each.lost > 0 && hooks.maxHealth(each, before) !== hooks.maxHealth(each, rules),
  );
  for (const secret of [false, true]) {
    const group = moved.filter((each) => (each.hidden === true || keepsNumbers(each)) === secret);
    if (group.length === 0) continue;

    const changes = group.map((each) => rescale(hooks, each, before, rules));
    record(play, {
      type: 'health.rescaled',
      ...about(group, secret),
      wounds: changes.map(({ wound }) => wound),
      gauges: changes.map(({ from, to }) => ({ from, to })),
    });
  }
}

function rescale(hooks: Hooks, combatant: Combatant, before: HouseRules, rules: HouseRules) {
  const [oldMax, max] = [hooks.maxHealth(combatant, before), hooks.maxHealth(combatant, rules)];
  const lost = lostOutOf(max, combatant, oldMax);
  return {
    wound: woundOf(hooks, combatant, lost, rules),
    from: { health: Math.max(oldMax - combatant.lost, 0), max: oldMax },
    to: { health: max - lost, max },
  };
}

/** The same share of a new maximum. Whoever is up keeps at least a point. */
export function lostOutOf(max: number, { lost, down }: Combatant, oldMax: number): number {
  return down ? max : Math.min(Math.round((lost * max) / oldMax), max - 1);
}
