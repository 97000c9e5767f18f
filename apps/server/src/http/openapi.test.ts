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

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [`${method} ${path}`, operation]),
);
const TAKES_NO_BODY = [
  'post /api/host/sessions/{id}/link',
  'post /api/sessions/{id}/seats/{seat}/token',
  'post /api/sessions/{id}/links',
];

function isDescribed({ content = {} } = {}) {
  const schemas = Object.values(content).map(({ schema }) => schema);
  return schemas.length > 0 && schemas.every(({ type, anyOf, oneOf }) => type ?? anyOf ?? oneOf);
}

it.each(operations)('says what %s takes and answers', (name, { requestBody, responses }) => {
  const [status, ...others] = Object.keys(responses);

  expect([status, ...others]).toEqual([expect.stringMatching(/^2/), 'default']);
  expect(isDescribed(responses[status])).toBe(status !== '204');
  expect(isDescribed(requestBody)).toBe(name.startsWith('post') && !TAKES_NO_BODY.includes(name));
});

it('gives files their own media types', () => {
  const typesOf = ({ content }) => Object.keys(content);
  const path = (rest) => document.paths[`/api/sessions/{id}/${rest}`];
  const pictures = ['image/png', 'image/jpeg', 'image/webp'];

  expect(typesOf(path('pictures').post.requestBody)).toEqual(pictures);
  expect(typesOf(path('pictures/{picture}').get.responses[200])).toEqual(pictures);
  expect(typesOf(path('feed.md').get.responses[200])).toEqual(['text/markdown']);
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
  const manual = await readFile(
    new URL('../../../../docs/reference/api.md', import.meta.url),
    'utf8',
  );

  for (const [path, methods] of Object.entries(document.paths)) {
    const written = path.replace(/\{(\w+)\}/g, ':$1');
    for (const method of Object.keys(methods)) {
      expect(manual).toContain(`\`${method.toUpperCase()} ${written}\``);
    }
  }
});
