import { isRefusal, type Refusal } from '@roundkeeper/protocol';
import type { Game } from '../game/game.ts';
import { plain } from '../game/passages.ts';
import { noticeWork } from '../table/trial.ts';
import { reviewVotes } from '../table/verdicts.ts';
import { decideAsSender } from './authority.ts';
import { commitOf, type Commit } from './commit.ts';
import { Decision } from './decision.ts';
import { parseCommand } from './parse.ts';
import type { Request, World } from './request.ts';
import type { Head } from './views.ts';
import { tagPassages } from './words.ts';

/**
 * Parses, authorises and decides one command. It is pure: nothing has happened until the caller
 * stores the row. A new session starts with `session.begin` on the head of a blank one.
 */
export function execute(game: Game, head: Head, request: Request, world: World): Commit | Refusal {
  const parsed = parseCommand(game, request.command, request.internal ?? false);
  if (isRefusal(parsed)) return parsed;

  const play = new Decision(game, head.session, request, world, parsed.faces);
  const command = tagPassages(play, parsed.command);
  const refusal =
    decideAsSender(play, head, { ...parsed, command }) ?? play.dice.leftOver() ?? reviewVotes(play);

  // Once typed-in dice have run out, all that the rules made of the rest is thrown away.
  const first = play.dice.refusal ?? refusal;
  if (first) return plain(first);

  noticeWork(play, command);
  return commitOf(play, head, request, world.now);
}
