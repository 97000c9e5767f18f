import { GAMES } from '@roundkeeper/rules/games';
import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { startServer } from '../testing/index.ts';

const server = await startServer();
const document = await server.api.json('/api/openapi.json').finally(() => server.close());

it('describes a route from the schemas that check it', () => {
  const { requestBody, responses } = document.paths['/api/sessions/{id}/commands'].post;
  const { properties } = requestBody.content['application/json'].schema;

  expect(properties.id).toMatchObject({ type: 'string', maxLength: 64 });
  expect(Object.keys(responses)).toEqual(['200', 'default']);
});

it('lists the commands of the table and of each game, but none of the server’s own', () => {
  const { schemas } = document.components;

  expect(JSON.stringify(schemas.TableCommand)).toContain('"chat.say"');
  expect(JSON.stringify(schemas.TableCommand)).not.toContain('tokenHash');
  for (const id of GAMES.keys()) expect(schemas).toHaveProperty([`${id}.Command`]);
});

const everyPart = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(everyPart)] : [];

it('allows no stray field anywhere in a command', () => {
  const objects = everyPart(document.components.schemas).filter(({ properties }) => properties);

  expect(objects.length).toBeGreaterThan(100);
  expect(objects.filter(({ additionalProperties }) => additionalProperties !== false)).toEqual([]);
});

it.each([...GAMES.keys()])(
  'describes the moves of %s as they are listed and sent',
  async (game) => {
    const server = await startServer();
    const actions = await server
      .create({ game, demo: true })
      .then(({ host }) => host.actions())
      .finally(() => server.close());
    const schema = z.fromJSONSchema(document.components.schemas[`${game}.Command`]);

    expect(actions).not.toEqual([]);
    for (const { command } of actions) {
      expect(schema.safeParse({ ...command, faces: [1] }).error).toBeUndefined();
      expect(schema.safeParse({ ...command, step: undefined }).success).toBe(!command.by);
    }
  },
);

it('has each of its routes in the manual', async () => {
  const manual = await readFile(new URL('../../../../docs/api.md', import.meta.url), 'utf8');

  for (const [path, methods] of Object.entries(document.paths)) {
    const written = path.replace(/\{(\w+)\}/g, ':$1');
    for (const method of Object.keys(methods)) {
      expect(manual).toContain(`\`${method.toUpperCase()} ${written}\``);
    }
  }
});
