import { isRefusal, refuse, type Refusal } from '@roundkeeper/protocol';
import { GEAR_BONUS } from '../fighter.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { Claim, Result } from '../schemas/result.ts';
import type { Fighter } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { carryOn, openResult, resultFor, rework } from './amend.ts';
import { itemsOf, mayClaim, withBonus } from './gear.ts';

export function claimGear(
  play: OverlordPlay,
  by: Fighter,
  command: CommandOf<'gear.claim'>,
): Refusal | undefined {
  const { item } = command;
  const result = resultFor(play.state, by, command.result);
  if (isRefusal(result)) return result;
  if (!itemsOf(play.state, by).includes(item)) {
    return refuse('no_such_gear', `${by.name} has no ${item}.`);
  }
  if (!mayClaim(result, by)) {
    return refuse('gear_not_applicable', `Gear helps each of ${by.name}'s own rolls only once.`);
  }
  settleClaim(play, result, by, { by: by.id, item, bonus: GEAR_BONUS });
}

export function overruleGear(
  play: OverlordPlay,
  by: Fighter,
  command: CommandOf<'gear.overrule'>,
): Refusal | undefined {
  const result = openResult(play.state, command.result);
  if (isRefusal(result)) return result;
  const claim = result.claims?.find((each) => each.by === by.id && !each.overruled);
  if (!claim) return refuse('gear_not_claimed', `${by.name} claims no gear for that roll.`);

  settleClaim(play, result, by, { ...claim, overruled: true });
}

function settleClaim(play: OverlordPlay, result: Result, by: Fighter, claim: Claim): void {
  const claims = [...(result.claims ?? []).filter((other) => other.by !== by.id), claim];
  const changed = withBonus(result, by.id, claim.overruled ? -claim.bonus : claim.bonus);
  const outcome = rework(play, { ...changed, claims }, result, by);
  play.emit({ type: 'result.geared', ...outcome, claim });
  carryOn(play, result, outcome);
}
