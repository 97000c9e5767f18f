import { GAMES } from '@roundkeeper/rules/games';
import { stamp, TABLE_COMMANDS } from '@roundkeeper/rules/table';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { serve } from '../testing/race.ts';
import { expectInStep } from '../testing/wire.ts';

/** The commands that would end the test's own seats or sockets. */
const SPARED = /^(seat\.(remove|promote|handKeys)|table\.replaceInvite)$/;

const junk = fc.oneof(
  fc.constantFrom(null, true, 0, -1, 1.5, 1e9, 1e308, '', [], {}, [[]], [null]),
  fc.constantFrom('__proto__', 'constructor', 'toString', 'gm', 'public', '\0', '\ud83d'),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Values near to what a JSON Schema asks for, so that most get past the parser to the rules. */
function nearly(schema, ids) {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map((option) => nearly(option, ids)));
  if ('const' in schema) return fc.constant(schema.const);
  return fc.oneof({ arbitrary: fitting(schema, ids), weight: 20 }, { arbitrary: junk, weight: 1 });
}

function fitting(schema, ids) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'string') return fc.constantFrom(...ids, 'd6');
  if (schema.type === 'integer' || schema.type === 'number') {
    return fc.constantFrom(1, 2, 10, schema.minimum ?? 0, schema.maximum ?? 100);
  }
  if (schema.items) {
    const minLength = schema.minItems ?? 0;
    return fc.array(nearly(schema.items, ids), { minLength, maxLength: minLength + 2 });
  }
  if (!schema.properties) return junk;

  const fields = Object.entries(schema.properties).map(([key, field]) => [key, nearly(field, ids)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
}

it.each([...GAMES.values()])('$id refuses or stores any command, and never fails', async (game) => {
  const server = await serve();
  const session = await server.create({ game: game.id, demo: true });
  const mara = await session.join('Mara');
  const seats = [await session.connect(), await session.connect(mara)];
  const spectator = await session.watch();

  const { view, feed } = seats[0].state;
  const ids = [...Object.keys(view.game.characters), mara.seat, feed.at(-1).id, 'nobody'];
  const ofTable = [...TABLE_COMMANDS].flatMap(([type, { schema }]) =>
    SPARED.test(type) ? [] : schema,
  );
  const commands = [game.schemas.command, game.schemas.command, z.union(ofTable)].map((schema) =>
    nearly(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), ids),
  );

  let accepted = 0;
  const turns = fc.tuple(fc.constantFrom(0, 0, 1), fc.oneof(...commands));
  for (const [sender, fields] of fc.sample(turns, { seed: 1, numRuns: 1_000 })) {
    const seat = seats[sender];
    const command = typeof fields?.by === 'string' ? stamp(seat.state.view, fields) : fields;
    const answer = await seat.send(command);

    expect(answer.code, `${JSON.stringify(command)} ${server.logs[0]}`).not.toBe('failed');
    if (answer.ok) accepted++;
  }
  expect(accepted).toBeGreaterThan(50);

  await session.host.send({ type: 'table.pauseScene' });
  for (const connection of [...seats, spectator]) await expectInStep(connection);
  const before = await session.host.view();
  await server.restart();
  expect(await session.host.view()).toEqual(before);
});
