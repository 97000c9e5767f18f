import { checkInput, STATUS_OF, type Problem } from '@roundkeeper/protocol';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { problemOf, Refused, tooLarge } from '../refused.ts';

/** Checks input with zod, and answers every error with `{ code, reason, message }` and a 4xx or 503. */
export function answerProblems(app: FastifyInstance): void {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    const { data, refusal } = checkInput(schema, input);
    return refusal ? { error: new Refused(refusal) } : { value: data };
  });
  // Response schemas describe and type the answers. Parsing each one again would only cost time.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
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
    return {
      code: 'invalid',
      reason: 'wrong_content_type',
      message: 'The Content-Type is wrong. JSON goes as application/json.',
    };
  }
  return statusCode === 413
    ? tooLarge(request.routeOptions.bodyLimit)
    : { code: 'invalid', reason: 'bad_request', message };
}
