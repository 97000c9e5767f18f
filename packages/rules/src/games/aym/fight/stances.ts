import type { Id } from '@roundkeeper/protocol';
import { ask } from '../../../encounter/prompts.ts';
import type { Attack, Fighter, Stance } from '../state.ts';
import type { AymPlay } from '../types.ts';
import { resolveAttack } from './attack.ts';
import { carryOn, type Turns } from './pace.ts';

const SECONDS_TO_CHOOSE = 20;

/** Resolves an attack at once, unless a target wants to be asked. No die falls until all have said. */
export function startAttack(play: AymPlay, attacker: Fighter, attack: Attack): void {
  const asked = attack.targets.filter(({ id }) => {
    const target = play.state.characters[id];
    return target?.habit === 'ask' && !target.automatic;
  });
  if (asked.length === 0) return resolveAttack(play, attacker, attack);

  play.emit({ type: 'attack.declared', attack });
  for (const { id } of asked) {
    ask(play, { kind: 'stance', on: id, task: 'defend or dodge', seconds: SECONDS_TO_CHOOSE });
  }
}

/** A target's prompt has closed. With no stance chosen, it gets the better one. */
export function answered(play: AymPlay, turns: Turns, character: Id, stance?: Stance): void {
  if (stance) play.emit({ type: 'stance.chosen', character, stance });

  const { pending, prompts, characters } = play.state;
  const attacker = pending && characters[pending.by];
  if (!attacker || prompts.length > 0) return;

  resolveAttack(play, attacker, pending);
  carryOn(play, turns, attacker.id);
}
