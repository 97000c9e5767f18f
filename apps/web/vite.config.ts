import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { gameChunks } from './vite/game-chunks.ts';
import { licences } from './vite/licences.ts';
import { serviceWorker } from './vite/service-worker.ts';

/** Takes the place of the component that each of Lucide's icons imports. */
const LUCIDE_ICON = join(import.meta.dirname, 'src/ui/LucideIcon.svelte');
const COMPRESSIBLE = /\.(js|css|html|svg|webmanifest)$/;

/** Writes a .br and a .gz beside each text file, so that the server never compresses as it serves. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = 'dist' }) {
      const names = await readdir(dir, { recursive: true });
      const paths = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => join(dir, name));

      await Promise.all(
        paths.map(async (path) => {
          const bytes = await readFile(path);
          await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
          await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
        }),
      );
    },
  };
}

const { ofPage, ofWorker } = licences();

export default defineConfig({
  root: import.meta.dirname,
  plugins: [svelte({ configFile: false }), gameChunks(), serviceWorker(), ofPage, precompress()],
  resolve: {
    alias: [{ find: /^\.\.\/Icon\.svelte$/, replacement: LUCIDE_ICON }],
  },
  worker: { format: 'es', plugins: () => [ofWorker] },
  build: {
    // The first browsers with light-dark(), @property and popovers, on which styles and menus rest.
    target: ['chrome123', 'firefox128', 'safari17.5', 'ios17.5'],
    // The content security policy takes fonts from this origin only, not from data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    proxy: {
      '/api': { target: 'http://127.0.0.1:4747', ws: true },
      '/socket.io': { target: 'http://127.0.0.1:4747', ws: true },
    },
  },
});
