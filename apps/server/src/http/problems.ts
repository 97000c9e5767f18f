import { refuseInput, STATUS_OF, type Problem } from '@roundkeeper/protocol';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { problemOf, Refused } from '../sessions/index.ts';

/** Checks input with zod, and answers every error with `{ code, message }` and a 4xx or 503. */
export function answerProblems(app: FastifyInstance): void {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    const parsed = schema.safeParse(input);
    return parsed.success
      ? { value: parsed.data }
      : { error: new Refused(refuseInput(parsed.error)) };
  });
  // Response schemas describe and type the answers. Parsing each one again would only cost time.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler(sendProblem);
}

export function sendProblem(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const problem = badRequest(error, request) ?? problemOf(error, request.log);
  if (problem.code === 'unavailable') reply.header('retry-after', 1);
  if (problem.code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  reply.removeHeader('content-disposition').type('application/json');
  reply.code(STATUS_OF[problem.code]).send(JSON.stringify(problem));
}

/** What Fastify itself found wrong with a request. */
function badRequest(error: FastifyError, request: FastifyRequest): Problem | undefined {
  const { statusCode = 500, message } = error;
  if (error instanceof Refused || statusCode >= 500) return undefined;
  if (statusCode === 415) {
    return { code: 'invalid', message: 'Send the body as application/json.' };
  }
  if (statusCode !== 413) return { code: 'invalid', message };

  const megabytes = request.routeOptions.bodyLimit / 1e6;
  return { code: 'too_large', message: `That is larger than the limit of ${megabytes} MB.` };
}
