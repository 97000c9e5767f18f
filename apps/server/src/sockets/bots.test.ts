import { seededDice } from '@roundkeeper/rules/dice';
import { GAMES } from '@roundkeeper/rules/games';
import { actionsOf } from '@roundkeeper/rules/table';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { chatOf, say, serve } from '../testing/race.ts';
import { expectInStep } from '../testing/wire.ts';

const TURNS = 60;

function chooser(seed) {
  const dice = seededDice(seed);
  return (list) => list[dice.roll({ label: '', count: 1, sides: list.length }).faces[0] - 1];
}

const cases = [...GAMES.keys()].flatMap((game) => [1, 2].map((seed) => [game, seed]));

it.each(cases)('%s bots that drop and resend end in step (seed %i)', async (game, seed) => {
  const server = await serve();
  const session = await server.create({ game, demo: true });
  const seats = [session.host, await session.join('Mara'), await session.join('Theo')];
  const { view } = await session.host.view();
  for (const [index, character] of Object.keys(view.game.characters).slice(0, 2).entries()) {
    await session.host.send({ type: 'character.assign', character, seat: seats[index + 1].seat });
  }
  const bots = await Promise.all(seats.map((seat) => session.connect(seat)));
  const spectator = await session.watch();
  const said = [];
  let moves = 0;

  async function play(bot, index) {
    const pick = chooser(10 * seed + index);
    for (let turn = 0; turn < TURNS; turn++) {
      const actions = actionsOf(GAMES.get(game), bot.state.view, bot.state.seat);
      const move = actions.length > 0 ? pick(actions).command : undefined;
      const line = say(`${index}.${turn}`);
      const secret = { type: 'dice.roll', notation: 'd20', secret: true };
      const command = pick([move, move, move, line, secret, { type: 'rewind.undo' }]) ?? line;

      const sending = bot.send(command, `${turn}`);
      const mishap = pick(['none', 'none', 'none', 'drop', 'late drop', 'resend', 'crowd']);
      if (mishap === 'late drop') await nextTurn();
      if (mishap.endsWith('drop')) bot.reconnect();
      if (mishap === 'crowd') spectator.reconnect();

      const answer = await sending;
      if (!answer.ok) continue;
      if (mishap === 'resend') expect(await bot.send(command, `${turn}`)).toEqual(answer);
      if (command === line) said.push(line.text);
      if (command === move) moves++;
    }
  }
  await Promise.all(bots.map(play));
  await session.host.send({ type: 'table.pause' });

  expect(moves).toBeGreaterThan(0);
  expect((await chatOf(session.spectator)).sort()).toEqual(said.sort());
  for (const connection of [...bots, spectator]) await expectInStep(connection);
  expect(server.logs).toEqual([]);
});
