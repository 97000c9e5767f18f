const PARENT_CHECK_MS = 200;

/**
 * npm passes a signal on only to the shell that it started us in, and some shells then die without
 * passing it further. Losing that parent is all that we hear of it.
 */
function whenOrphanedByNpm(stop: () => void): void {
  if (!process.env.npm_lifecycle_script?.includes('roundkeeper')) return;

  const parent = process.ppid;
  setInterval(() => process.ppid === parent || stop(), PARENT_CHECK_MS).unref();
}

/** A second signal does not cut the drain short: Ctrl-C under npm may arrive twice. */
export function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
    whenOrphanedByNpm(resolve);
  });
}
