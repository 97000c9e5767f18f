import { readlinkSync } from 'node:fs';
import { hostKeyOf, renewHostKey } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/index.ts';
import { linkTo } from './addresses.ts';
import { commandFor } from './output.ts';
import { requireExisting, withStore } from './storage.ts';

function hostLink(settings: Settings, key: string): string {
  return linkTo(settings, `/host#${key}`);
}

export function printHostLink(settings: Settings, renew: boolean): Promise<void> {
  requireExisting(settings);

  return withStore(settings, async (store) => {
    console.log(hostLink(settings, await (renew ? renewHostKey : hostKeyOf)(store)));
    console.error('Whoever opens this link can read, take over and delete every table.');
    if (renew) console.error('The old link no longer works.');
  });
}

/** A container's log keeps all that is written to the terminal of its first process. */
function isContainerLog(fd: number): boolean {
  try {
    return readlinkSync('/proc/1/fd/1') === readlinkSync(`/proc/self/fd/${fd}`);
  } catch {
    return process.platform === 'linux' && process.ppid === 1;
  }
}

/** An output that a person reads and nothing keeps. A pipe or a file may be a log. */
function privateTerminal(): NodeJS.WriteStream | undefined {
  return [process.stdout, process.stderr].find(({ isTTY, fd }) => isTTY && !isContainerLog(fd));
}

/** For a server that is starting, which goes on even if its store can give no key. */
export async function showHostLink(settings: Settings, store: Store): Promise<void> {
  const terminal = privateTerminal();
  const key = terminal && (await hostKeyOf(store).catch(() => undefined));

  if (terminal && key) {
    terminal.write(
      `\nTo host, open this link, and keep it to yourself:\n  ${hostLink(settings, key)}\n`,
    );
  } else {
    console.log(`For the link to the host's page, run: ${commandFor('host')}`);
  }
}
