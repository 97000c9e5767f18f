import { refuse } from '@roundkeeper/protocol';
import { find, named, NOT_FOUND } from '../../../encounter/subjects.ts';
import type { CommandOf } from '../commands.ts';
import { poolOf } from '../fight/guards.ts';
import { checksInSecret, rollPool } from '../fight/roll-pool.ts';
import { STAT_NAMES } from '../sheet/stats.ts';
import type { AymPlay, Outcome } from '../types.ts';

/** The stat's pool plus the skill's ranks. Somebody with no skill for it rolls the bare stat. */
export function rollCheck(
  play: AymPlay,
  command: CommandOf<'check.skill' | 'check.stat'>,
): Outcome {
  const roller = find(play, command.by);
  if (!roller) return NOT_FOUND;

  const skill =
    command.type === 'check.stat'
      ? { name: STAT_NAMES[command.stat], stat: command.stat, ranks: 0 }
      : roller.sheet.skills.find(({ name }) => name === command.skill);
  if (!skill) return refuse('no_such_skill', `${roller.name} has no such skill.`);

  const { name, stat, ranks } = skill;
  const pool = rollPool(play, roller, 'Skill', poolOf(roller, stat), checksInSecret(roller, stat));
  const target = play.state.challenge?.target;
  const verdict = target !== undefined && { target, passed: pool.score + ranks >= target };
  play.emit({ type: 'check.rolled', by: named(roller), skill: name, pool, ranks, ...verdict });
}

export function judgeCheck(
  play: AymPlay,
  { character, passed }: CommandOf<'check.judge'>,
): Outcome {
  const roller = find(play, character);
  if (!roller) return NOT_FOUND;
  if (!roller.check) {
    return refuse(
      'no_check_to_judge',
      `${roller.name} has no check waiting to be judged.`,
      'stale',
    );
  }

  play.emit({ type: 'check.judged', character: named(roller), skill: roller.check.skill, passed });
}
