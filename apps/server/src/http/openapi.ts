import swagger from '@fastify/swagger';
import type { Game } from '@roundkeeper/rules';
import { typedFaces } from '@roundkeeper/rules/session';
import { TABLE_COMMANDS } from '@roundkeeper/rules/table';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import manifest from '../../../../package.json' with { type: 'json' };

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A body that is streamed or binary, and so is described but goes through no schema. */
interface FileBody {
  description: string;
  types: string[];
  schema?: z.ZodType;
}

declare module 'fastify' {
  interface FastifySchema {
    upload?: FileBody;
    download?: FileBody;
  }
}

const STEP: JsonSchema = {
  type: 'string',
  description: 'That of the view that it was chosen from.',
};
const FACES = described(typedFaces).properties;

const problem = z
  .object({
    code: z.string().describe('The kind of error, which sets the status.'),
    reason: z.string().describe('Its cause, such as not_your_turn. Later releases add to these.'),
    message: z.string().describe('For a person. Its wording may change.'),
  })
  .describe('Any 4xx, or 503. Nothing has changed, unless it is a 503.');

/** Describes the routes that are registered after it, from the schemas that check them. */
export async function serveOpenApi(app: FastifyInstance, games: Game[]): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Roundkeeper', version: manifest.version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
    transform(route) {
      const response = Object.assign({ default: problem }, route.schema?.response);
      const { upload, download, ...rest } = route.schema ?? {};
      const { url, schema } = jsonSchemaTransform({ ...route, schema: { ...rest, response } });
      if (upload) schema.body = describedFile(upload);
      if (download)
        schema.response = Object.assign({ 200: describedFile(download) }, schema.response);
      return { url, schema };
    },
  });

  let document: string | undefined;
  app.get('/api/openapi.json', { schema: { hide: true } }, async (_, reply) => {
    document ??= JSON.stringify(withCommands(app.swagger(), games));
    return reply.type('application/json').send(document);
  });
}

function describedFile({ description, types, schema }: FileBody): object {
  const content = types.map((type) => [
    type,
    { schema: schema ? described(schema) : { type: 'string', contentMediaType: type } },
  ]);
  return { description, content: Object.fromEntries(content) };
}

/** One route takes every command of every game, so they are listed as components. */
function withCommands(document: object, games: Game[]): object {
  const tableCommands = [...TABLE_COMMANDS.values()].filter(({ internal }) => !internal);
  const schemas: Record<string, JsonSchema> = {
    TableCommand: asSent(described(z.union(tableCommands.map(({ schema }) => schema)))),
  };
  for (const game of games) {
    schemas[`${game.id}.Command`] = asSent(described(game.schemas.command));
    schemas[`${game.id}.HouseRules`] = described(game.schemas.rules);
  }

  const components = 'components' in document ? document.components : {};
  return { ...document, components: Object.assign({}, components, { schemas }) };
}

function described(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

/** Adds what the engine takes off a command before the command's own schema sees it. */
function asSent(command: JsonSchema): JsonSchema {
  const { oneOf, anyOf, properties = {}, required = [] } = command;
  if (oneOf) return { ...command, oneOf: oneOf.map(asSent) };
  if (anyOf) return { ...command, anyOf: anyOf.map(asSent) };

  return {
    ...command,
    properties: {
      ...properties,
      ...FACES,
      ...('by' in properties && { step: STEP }),
    },
    required: required.includes('by') ? [...required, 'step'] : required,
  };
}
