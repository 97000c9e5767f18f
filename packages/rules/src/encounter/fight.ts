import { isRefusal, refuse, type Refusal } from '@roundkeeper/protocol';
import { withoutAmbush } from './ambush.ts';
import type { CommandOf } from './commands.ts';
import { expireConditions } from './conditions.ts';
import { setLost } from './health.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { NO_FIGHT } from './order.ts';
import { moveOn } from './prompts.ts';
import { addFoes, remove } from './roster.ts';
import { awaitsApproval, underWay } from './sides.ts';
import { settle } from './turns.ts';
import { listed } from './wording.ts';

export const ALREADY_STARTED = refuse(
  'fight_already_started',
  'A fight is already under way.',
  'stale',
);

export function startFight(
  play: FightPlay,
  hooks: Hooks,
  { foes, scene }: CommandOf<'fight.start'>,
): Refusal | undefined {
  if (underWay(play.state)) return ALREADY_STARTED;
  if (play.state.fight) endFight(play, hooks);

  // Before those of hidden foes, which must not shift it.
  const id = play.newId();
  const joined = foes && addFoes(play, hooks, foes);
  if (joined && isRefusal(joined)) return joined;

  const { state } = play;
  const waiting = present(play).filter((each) =>
    awaitsApproval(state, each, hooks.approver(each.sheet, state.rules)),
  );
  if (waiting.length > 0) {
    return refuse(
      'awaiting_approval',
      `Still to be approved: ${listed(waiting.map(({ name }) => name))}.`,
    );
  }

  const { title, picture } = state.scene ?? {};
  record(play, {
    type: 'fight.began',
    id,
    ...(title && { title }),
    ...(picture && { picture }),
    ...(scene !== undefined && scene === state.scene?.id && { prepared: true }),
  });
  hooks.fightBegan?.(play);
  // A house rule may have moved everybody's maximum since the last fight.
  for (const combatant of present(play)) setLost(play, hooks, combatant, combatant.lost);

  const sides = new Set(present(play).flatMap(({ down, side }) => (down ? [] : [side])));
  if (sides.size < 2) {
    return refuse('too_few_sides', 'A fight needs somebody standing on each of two sides.');
  }
  settle(play, hooks);
}

export function endFight(play: FightPlay, hooks: Hooks): Refusal | undefined {
  if (!play.state.fight) return NO_FIGHT;

  moveOn(withoutAmbush(play, Object.keys(play.state.characters)), hooks);
  record(play, { type: 'fight.ended', decided: !underWay(play.state) });
  expireConditions(play, Object.values(play.state.characters), () => true);
  hooks.fightEnded?.(play);
  const leaving = Object.values(play.state.characters).filter(
    ({ summoned, foe, down, owner }) => summoned || (foe && down && owner === null),
  );
  remove(play, leaving);
}

function present({ state }: FightPlay) {
  return Object.values(state.characters).filter(({ benched }) => !benched);
}
