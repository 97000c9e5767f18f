import { kit } from '@roundkeeper/rules/games/aym';
import { expect, it } from 'vitest';
import { serve } from '../testing/race.ts';

it('lets bots that play until no move is listed stop after one chat battle', async () => {
  const server = await serve();
  const session = await server.create({ game: 'aym', gm: false, houseRules: { mode: 'chat' } });
  const bots = [session.host, await session.join('Bo')];
  for (const [place, bot] of bots.entries()) {
    await bot.send({ type: 'combatant.join', sheet: kit.readyMade[place].sheet });
  }
  await session.host.send({ type: 'fight.start' });

  while (!(await session.host.view()).view.game.fight.outcome) {
    for (const bot of bots) {
      const [action] = await bot.actions();
      if (action) await bot.send(action.command);
    }
  }

  for (const bot of bots) {
    expect(await bot.actions()).toEqual([]);
    expect(await bot.actions({ offers: true })).toMatchObject([
      { command: { type: 'duel.challenge' } },
    ]);
  }
});
