import { id, LIMITS, loadedAdventure, name, type Id } from '@roundkeeper/protocol';
import { SAMPLE_ADVENTURES } from '@roundkeeper/rules/games';
import {
  adventureIn,
  readAdventureFile,
  TOO_MUCH_TEXT,
  withPictures,
  writeAdventureFile,
  type AdventureFile,
} from '@roundkeeper/rules/prep';
import { viewOf } from '@roundkeeper/rules/session';
import { adventureOf, noStageIn, picturesIn, type Adventure } from '@roundkeeper/rules/table';
import type { FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { Refused } from '../refused.ts';
import { audienceAt, enact, seatOf, type Caller } from '../sessions/index.ts';
import { callerOf, sessionParams as params } from './caller.ts';
import { checkPicture } from './pictures/checks.ts';
import { keepPictures } from './pictures/keep.ts';
import { OPEN_TO_ALL, type Routes } from './routes.ts';

const FILE = { description: 'An adventure file.', types: ['application/json'] };

/** What the command adds to the adventure that it carries, with room to spare. */
const COMMAND_OVERHEAD = 100;

const ids = z
  .string()
  .transform((list) => list.split(',').filter(Boolean))
  .pipe(z.array(id))
  .optional();

/** Saving a table's preparation to a file, and loading one. */
export const adventureRoutes: Routes = async (app, { sessions, guards }) => {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));

  app.get(
    '/api/adventures/:game',
    {
      schema: {
        ...OPEN_TO_ALL,
        summary: 'A game’s sample adventure',
        params: z.object({ game: z.string() }),
        download: FILE,
      },
    },
    async ({ params }, reply) => {
      const game = sessions.game(params.game);
      const sample = SAMPLE_ADVENTURES.get(game.id);
      if (!sample) throw new Refused(noStageIn(game));
      return sendFile(reply, writeAdventureFile(game, sample));
    },
  );

  app.get(
    '/api/sessions/:id/adventure',
    {
      schema: {
        summary: 'Save the prepared scenes as an adventure',
        params,
        querystring: z.object({
          title: name.optional(),
          scenes: ids.describe('Ids, with commas between them. Without it, every scene.'),
          pages: ids.describe('The pages to add to the handouts of those scenes.'),
        }),
        download: FILE,
      },
    },
    async (request, reply) => {
      const caller = await callerOf(sessions, request);
      const { game, head } = caller.session;
      const adventure = adventureIn(viewOf(head, preparerOf(caller)).table, request.query);
      if (adventure.scenes.length === 0) {
        throw Refused.as('no_such_scene', 'An adventure needs a prepared scene.', 'not_found');
      }
      checkLength(adventure);

      const pictures = await picturesOf(caller, adventure);
      const kept = withPictures(game, adventure, new Map(pictures.map(({ id }) => [id, id])));
      const file = writeAdventureFile(game, kept, pictures);
      checkSize(Buffer.byteLength(file));
      return sendFile(reply, file);
    },
  );

  app.post(
    '/api/sessions/:id/adventure',
    {
      ...guards.uploading,
      // Only those who may load one can make the server hold a body of this size.
      onRequest: async (request) => void preparerOf(await callerOf(sessions, request)),
      bodyLimit: LIMITS.adventureBytes,
      schema: {
        summary: 'Load an adventure, all of it or none',
        params,
        upload: FILE,
        response: { 201: loadedAdventure },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(sessions, request);
      const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      const file = readAdventureFile(bytes, caller.session.game);
      if (typeof file === 'string') throw Refused.as('bad_adventure', file, 'invalid');

      await load(caller, file);
      const { title, scenes } = file.adventure;
      return reply.code(201).send({ title, scenes: scenes.length });
    },
  );
};

/** The audience of a caller who may prepare scenes. */
function preparerOf({ session, bearer }: Caller): string {
  const audience = audienceAt(session.table, seatOf(bearer));
  if (!session.game.staging) throw new Refused(noStageIn(session.game));
  if (audience === 'gm' || !session.table.hasGm) return audience;
  throw Refused.as('gm_only', 'Only a GM can do that.', 'forbidden');
}

async function load(caller: Caller, { adventure, pictures }: AdventureFile): Promise<void> {
  const { session, bearer } = caller;
  const files = pictures.map(decodePicture);
  checkLength(adventure);

  const kept = await keepPictures(session, preparerOf(caller), files);
  try {
    const fresh = new Map(pictures.map(({ id }, place) => [id, kept[place] ?? id]));
    const command = {
      type: 'adventure.load',
      adventure: withPictures(session.game, adventure, fresh),
    };
    await enact(session, bearer, randomUUID(), command);
  } catch (error) {
    // If the store went away in mid-commit, the row may be there after all, and need its pictures.
    if (error instanceof Refused && error.problem.code !== 'unavailable') {
      for (const picture of kept) await session.log.store.deletePicture(session.record.id, picture);
    }
    throw error;
  }
}

function decodePicture({ id, data }: { id: Id; data: string }): Buffer {
  const bytes = Buffer.from(data, 'base64');
  try {
    checkPicture(bytes);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Refused({ ...error.problem, message: `Picture “${id}”: ${error.message}` });
  }
  if (bytes.length <= LIMITS.pictureBytes) return bytes;
  const message = `Picture “${id}” is larger than ${LIMITS.pictureBytes / 1e6} MB.`;
  throw Refused.as('picture_too_large', message, 'limit');
}

/** One that has been taken out is passed over. */
async function picturesOf(
  { session: { game, log } }: Caller,
  adventure: Adventure,
): Promise<AdventureFile['pictures']> {
  const pictures: AdventureFile['pictures'] = [];
  let size = 0;
  for (const id of picturesIn(game, adventureOf(game), adventure)) {
    const picture = await log.store.picture(log.id, id);
    if (!picture) continue;
    const data = Buffer.from(picture.bytes).toString('base64');
    checkSize((size += data.length));
    pictures.push({ id, data });
  }
  return pictures;
}

/* Saving has the limits of loading, so that no file is saved which cannot be loaded. */

function checkLength(adventure: Adventure): void {
  const bytes = Buffer.byteLength(JSON.stringify(adventure)) + COMMAND_OVERHEAD;
  if (bytes > LIMITS.commandBytes) throw Refused.as('adventure_too_large', TOO_MUCH_TEXT, 'limit');
}

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.adventureBytes) return;
  const message = `With its pictures, an adventure may be ${LIMITS.adventureBytes / 1e6} MB. Save fewer scenes in one file.`;
  throw Refused.as('adventure_too_large', message, 'limit');
}

function sendFile(reply: FastifyReply, file: string): FastifyReply {
  return reply
    .type('application/json; charset=utf-8')
    .header('content-disposition', 'attachment; filename="adventure.json"')
    .send(file);
}
