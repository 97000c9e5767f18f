import { hash } from 'node:crypto';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const FILE_NAME = 'service-worker.js';
const SOURCE = join(import.meta.dirname, '../src/service-worker/index.ts');
/** What it takes to open the page with no server, and to say so. */
const SCREENS = /\/(index\.html|src\/home\/Home\.svelte)$/;

/** Builds the service worker, and tells it which of this build's files to keep. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'chunk', id: SOURCE, fileName: FILE_NAME });
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const { [FILE_NAME]: worker, 'index.html': page } = bundle;
        if (worker?.type !== 'chunk' || page?.type !== 'asset') return;
        if (worker.imports.length > 0) this.error('The service worker shares code with the page.');

        const paths = [...filesOfScreens(bundle)].map((name) => `/${name}`);
        const version = hash('sha256', page.source + paths.join()).slice(0, 16);
        worker.code = `const SHELL = ${JSON.stringify({ version, paths })};\n${worker.code}`;
      },
    },
  };
}

function filesOfScreens(bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const screens = chunks.filter(({ moduleIds }) => moduleIds.some((id) => SCREENS.test(id)));
  const names = new Set(screens.map(({ fileName }) => fileName));

  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    for (const needed of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])]) {
      names.add(needed);
    }
  }
  return names;
}
