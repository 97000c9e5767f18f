import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CACHE, ROOT } from '../load/cache.ts';

export const RELEASE = { version: '1.0.0', commit: 'b889ad8' };

const FOLDER = `${CACHE}release-${RELEASE.commit}`;

/** Packs the release from its commit and installs it, unless that is cached. Gives the script to run. */
export function buildRelease(): string {
  if (!existsSync(FOLDER)) {
    console.error(`Building release ${RELEASE.version}…`);
    const checkout = mkdtempSync(join(tmpdir(), 'roundkeeper-release-'));
    const unfinished = `${FOLDER}.partial`;
    mkdirSync(unfinished, { recursive: true });

    try {
      run(`git archive --output "${checkout}/source.tar" ${RELEASE.commit}`, ROOT);
      run('tar -xf source.tar && npm pack', checkout);
      run(`npm install --prefix . "${checkout}/roundkeeper-${RELEASE.version}.tgz"`, unfinished);
      renameSync(unfinished, FOLDER);
    } finally {
      rmSync(checkout, { recursive: true });
    }
  }
  return `${FOLDER}/node_modules/roundkeeper/dist/server/roundkeeper.js`;
}

function run(command: string, cwd: string): void {
  execSync(command, { cwd, stdio: 'pipe' });
}
