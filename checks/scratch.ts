import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '..');

const COPIED = [
  'packages',
  'apps',
  'scripts',
  'checks/commands',
  'package.json',
  'tsconfig.json',
  'tsconfig.base.json',
  'vitest.config.ts',
  '.dependency-cruiser.js',
];

/** A copy of the repository that one test may add to. It shares the installed libraries. */
export class ScratchRepository {
  readonly path = mkdtempSync(join(tmpdir(), 'roundkeeper-'));

  constructor() {
    onTestFinished(() => rmSync(this.path, { recursive: true }));
    // The links between packages are relative, so as they stand they point into the copy.
    for (const name of COPIED) {
      cpSync(join(ROOT, name), join(this.path, name), { recursive: true, verbatimSymlinks: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(this.path, 'node_modules'), 'junction');
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      const file = join(this.path, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }

  /** Runs an installed tool in the copy. */
  run(tool: string, ...args: string[]): Promise<{ ok: boolean; output: string }> {
    const options = { cwd: this.path, env: { ...process.env, NO_COLOR: '1' } };
    return new Promise((resolve) => {
      execFile(join(ROOT, 'node_modules/.bin', tool), args, options, (error, stdout, stderr) =>
        resolve({ ok: error === null, output: stdout + stderr }),
      );
    });
  }
}
