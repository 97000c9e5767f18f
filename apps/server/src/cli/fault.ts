/** Something for the operator to put right. It is printed as one line, with no stack. */
export class Fault extends Error {}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A connection to a name with several addresses fails with an empty message.
  return error.message || causeOf(error instanceof AggregateError ? error.errors[0] : error.cause);
}
