import { isRefusal, type Refusal } from '@roundkeeper/protocol';
import type { Game } from '../game/game.ts';
import { noticeWork } from '../table/trial.ts';
import { reviewVotes } from '../table/verdicts.ts';
import { decideAsSender } from './authority.ts';
import { commitOf, type Commit } from './commit.ts';
import { Decision } from './decision.ts';
import { parseCommand } from './parse.ts';
import { Interruption, type Recall, type Request, type World } from './request.ts';
import type { Head } from './views.ts';

/**
 * Parses, authorises and decides one command. It is pure: nothing has happened until the caller
 * stores the row. A new session starts with `session.begin` on the head of a blank one.
 */
export function execute(
  game: Game,
  head: Head,
  request: Request,
  world: World,
): Commit | Refusal | Recall {
  const parsed = parseCommand(game, request.command, request.internal ?? false);
  if (isRefusal(parsed)) return parsed;

  const play = new Decision(game, head.session, request, world, parsed.faces);
  try {
    const refusal = decideAsSender(play, head, parsed) ?? play.dice.leftOver() ?? reviewVotes(play);
    if (refusal) return refusal;

    noticeWork(play, parsed.command);
    return commitOf(play, head, request, world.now);
  } catch (error) {
    if (error instanceof Interruption) return error.outcome;
    throw error;
  }
}
