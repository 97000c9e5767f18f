import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The fast disk is the machine's own. The slow one is the same, with `FLUSH_MS` added to each flush. */
export const DISKS = ['fast', 'slow'] as const;
export type Disk = (typeof DISKS)[number];

export const FLUSH_MS = 4;

const SOURCE = fileURLToPath(new URL('slow-flush.c', import.meta.url));

export interface DiskShim {
  /** For every process that is to share the disk. */
  env: Record<string, string>;
  use(disk: Disk): void;
  remove(): void;
}

export function diskShim(): DiskShim {
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-disk-'));
  // Postgres may run as another user.
  chmodSync(folder, 0o755);

  const library = join(folder, 'slow-flush.so');
  const flag = join(folder, 'slow');
  execFileSync('cc', ['-shared', '-fPIC', `-DFLUSH_MS=${FLUSH_MS}`, '-o', library, SOURCE, '-ldl']);

  return {
    env: { LD_PRELOAD: library, SLOW_DISK_SWITCH: flag },
    use: (disk) => (disk === 'slow' ? writeFileSync(flag, '') : rmSync(flag, { force: true })),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** Catches a server that answers before it flushes, or that flushes in a way the shim does not see. */
export function requireFlushed(disk: Disk, quickestMs: number): void {
  if (disk === 'fast' || quickestMs >= FLUSH_MS) return;
  throw new Error(`An action took ${quickestMs.toFixed(1)} ms, so it waited for no flush`);
}
