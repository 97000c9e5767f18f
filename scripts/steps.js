import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, unlessFresh } from './stamp.js';

const SHARED_INPUTS = ['packages', 'scripts', 'package.json', 'pnpm-lock.yaml'];

/** Bundled CommonJS libraries expect these, which an ES module lacks. */
const COMMONJS_BANNER = `
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
const __dirname = import.meta.dirname;`;

/** Output goes to stderr, which leaves stdout to commands such as `npm pack --json`. */
function run(command, folder = '.') {
  // An `npm install -g` of a git URL would otherwise hand its own settings down to npx.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  execSync(command, { cwd: join(ROOT, folder), env, stdio: ['ignore', 2, 2] });
}

export function install() {
  return unlessFresh('node_modules/.pnpm/roundkeeper.stamp', ['pnpm-lock.yaml'], () => {
    console.error('Installing dependencies…');
    run('npm run -s pnpm -- install --frozen-lockfile --config.confirm-modules-purge=false');
  });
}

function buildWeb() {
  return unlessFresh('dist/web.stamp', ['apps/web', ...SHARED_INPUTS], () => {
    console.error('Building the pages…');
    const vite = 'node node_modules/vite/bin/vite.js';
    run(`${vite} build --outDir ../../dist/web --emptyOutDir --logLevel error`, 'apps/web');
  });
}

function buildServer() {
  return unlessFresh('dist/server.stamp', ['apps/server', ...SHARED_INPUTS], async () => {
    console.error('Building the server…');
    const esbuild = await import('esbuild');
    const outdir = join(ROOT, 'dist/server');
    rmSync(outdir, { recursive: true, force: true });

    await esbuild.build({
      absWorkingDir: ROOT,
      entryPoints: { roundkeeper: 'apps/server/src/cli/main.ts' },
      outdir,
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      // A native module, and so the package's only dependency.
      external: ['libsql'],
      banner: { js: COMMONJS_BANNER },
      // Names stay, for stack traces. V8 keeps the source in memory, so the spaces go.
      minifyWhitespace: true,
      lineLimit: 200,
      logLevel: 'warning',
    });
  });
}

export async function build() {
  await install();
  await buildServer();
  await buildWeb();
}
