/** Something for the operator to put right. It is printed as one line, with no stack. */
export class Fault extends Error {}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A connection to a name with several addresses fails with an empty message.
  return error.message || causeOf(error instanceof AggregateError ? error.errors[0] : error.cause);
}

/** `flags` is the start of the flags that set this address: `--` or `--metrics-`. */
export function cannotListen(host: string, port: number, flags: string): (error: unknown) => never {
  return (error) => {
    const code = error instanceof Error && 'code' in error ? error.code : undefined;
    switch (code) {
      case 'EADDRINUSE':
        throw new Fault(`Port ${port} is in use. Choose another with ${flags}port.`);
      case 'EACCES':
        throw new Fault(
          `This user may not listen on port ${port}. Choose another with ${flags}port.`,
        );
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
      case 'EAI_AGAIN':
        throw new Fault(`${host} is not an address of this machine. Check ${flags}host.`);
      default:
        throw new Fault(`Cannot listen on ${host}, port ${port}: ${causeOf(error)}.`);
    }
  };
}
