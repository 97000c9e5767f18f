import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LICENCES_FILE, licencesOf } from './licences.js';
import { ROOT, unlessFresh } from './stamp.js';

const SHARED_INPUTS = ['packages', 'scripts', 'package.json', 'pnpm-lock.yaml'];

/** Bundled CommonJS libraries expect these, which an ES module lacks. */
const COMMONJS_BANNER = `
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
const __dirname = import.meta.dirname;`;

/** Output goes to stderr, which leaves stdout to commands such as `npm pack --json`. */
function run(command, folder, settings) {
  const env = { ...process.env, ...settings };
  execSync(command, { cwd: join(ROOT, folder), env, stdio: ['ignore', 2, 2] });
}

export function install() {
  return unlessFresh('node_modules/.pnpm/roundkeeper.stamp', ['pnpm-lock.yaml'], () => {
    console.error('Installing dependencies…');
    const flags = '--frozen-lockfile --loglevel=error --config.confirm-modules-purge=false';
    // The build needs the tools, and npx must not take over the flags of the npm that called us.
    const settings = { NODE_ENV: '', npm_config_global: 'false', npm_config_dry_run: 'false' };
    run(`npm run -s pnpm -- install ${flags}`, '.', settings);
  });
}

function buildWeb() {
  return unlessFresh('dist/web.stamp', ['apps/web', ...SHARED_INPUTS], () => {
    console.error('Building the pages…');
    const vite = 'node node_modules/vite/bin/vite.js';
    const flags = '--outDir ../../dist/web --emptyOutDir --logLevel error';
    // Under vitest it is `test`, which would give a development build.
    run(`${vite} build ${flags}`, 'apps/web', { NODE_ENV: 'production' });
  });
}

/**
 * @param {string} outdir
 * @param {import('esbuild').Plugin[]} plugins The benchmark adds its own game with one.
 */
export async function bundleServer(outdir, plugins = []) {
  const esbuild = await import('esbuild');
  rmSync(outdir, { recursive: true, force: true });

  const { metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: {
      roundkeeper: 'apps/server/src/cli/main.ts',
      'writer-thread': 'apps/server/src/store/sqlite/writer-thread.js',
    },
    outdir,
    plugins,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // A native module, and so the package's only dependency.
    external: ['@photostructure/sqlite'],
    banner: { js: COMMONJS_BANNER },
    // Names stay, for stack traces. V8 keeps the source in memory, so the spaces go.
    minifyWhitespace: true,
    // One accented name in a licence's comment would double the memory that its file's source takes.
    legalComments: 'external',
    lineLimit: 200,
    logLevel: 'warning',
    metafile: true,
  });

  const bundled = Object.keys(metafile.inputs).map((file) => join(ROOT, file));
  writeFileSync(join(outdir, LICENCES_FILE), licencesOf(bundled));
}

function buildServer() {
  return unlessFresh('dist/server.stamp', ['apps/server', ...SHARED_INPUTS], () => {
    console.error('Building the server…');
    return bundleServer(join(ROOT, 'dist/server'));
  });
}

export async function build() {
  await install();
  await buildServer();
  await buildWeb();
}
