import { resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { LICENCES_FILE, licencesOf } from '../../../scripts/licences.js';

function sourcesOf(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .filter((id) => !id.startsWith('\0'));
}

/** Vite's own `build.license` leaves out fonts, and whatever only a worker imports. */
export function licences(): { ofWorker: Plugin; ofPage: Plugin } {
  const inWorkers: string[] = [];

  return {
    ofWorker: {
      name: 'licences-of-worker',
      generateBundle(_, bundle) {
        inWorkers.push(...sourcesOf(bundle));
      },
    },
    ofPage: {
      name: 'licences',
      generateBundle(_, bundle) {
        const { root } = this.environment.config;
        const files = [...inWorkers, ...sourcesOf(bundle)].map((file) => resolve(root, file));
        this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: licencesOf(files) });
      },
    },
  };
}
