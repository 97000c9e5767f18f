import swagger from '@fastify/swagger';
import type { Game } from '@roundkeeper/rules';
import { TABLE_COMMANDS } from '@roundkeeper/rules/table';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';

const problem = z
  .object({ code: z.string(), message: z.string() })
  .describe('Any 4xx, or 503. Nothing has changed, unless it is a 503.');

/** Describes the routes that are registered after it, from the schemas that check them. */
export async function serveOpenApi(app: FastifyInstance, games: Iterable<Game>): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Roundkeeper', version: '1' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
    transform(route) {
      const response = Object.assign({ default: problem }, route.schema?.response);
      return jsonSchemaTransform({ ...route, schema: { ...route.schema, response } });
    },
  });

  const tableCommands = [...TABLE_COMMANDS.values()].filter(({ internal }) => !internal);
  const commands: [string, z.ZodType][] = [
    ['TableCommand', z.union(tableCommands.map(({ schema }) => schema))],
    ...Array.from(games).flatMap(({ id, schemas }): [string, z.ZodType][] => [
      [`${id}.Command`, schemas.command],
      [`${id}.HouseRules`, schemas.rules],
    ]),
  ];

  let document: string | undefined;
  app.get('/api/openapi.json', { schema: { hide: true } }, async (_, reply) => {
    document ??= JSON.stringify(withSchemas(app.swagger(), commands));
    return reply.type('application/json').send(document);
  });
}

/** One route takes every command of every game, so they are listed as components. */
function withSchemas(document: object, named: [string, z.ZodType][]): object {
  const options = { io: 'input', unrepresentable: 'any' } as const;
  const schemas = Object.fromEntries(
    named.map(([name, schema]) => [name, z.toJSONSchema(schema, options)]),
  );
  const components = 'components' in document ? document.components : {};
  return { ...document, components: Object.assign({}, components, { schemas }) };
}
