import { execFile } from 'node:child_process';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { emptyFolder, openTable, say, serve, sit } from './fixtures.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

async function run(cwd, program, ...words) {
  const { stdout } = await promisify(execFile)(program, words, { cwd });
  return stdout.trim();
}

const LICENCES = {
  server: [/^fastify .*\(MIT\)$[^]*?Permission is hereby granted/m, /^web-push .*\(MPL-2\.0\)$/m],
  web: [/^svelte .*\(MIT\)$/m, /^@fontsource-variable\/inter [^]*?SIL OPEN FONT LICENSE/m],
};

async function expectWorkingInstall(source) {
  const prefix = await emptyFolder();
  await run(prefix, 'npm', 'install', '--global', '--install-links', `--prefix=${prefix}`, source);

  const command = join(prefix, 'bin/roundkeeper');
  const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  expect(await run(prefix, command, '--version')).toBe(version);

  const installed = join(prefix, 'lib/node_modules/roundkeeper');
  expect(await readFile(join(installed, 'CHANGELOG.md'), 'utf8')).toContain(`\n## ${version}\n`);

  for (const [bundle, notices] of Object.entries(LICENCES)) {
    const text = await readFile(
      join(installed, 'dist', bundle, 'third-party-licences.txt'),
      'utf8',
    );
    for (const notice of notices) expect(text).toMatch(notice);
    expect(text).not.toContain('(undefined)');
  }

  const server = await serve({ DATA_DIR: await emptyFolder() }, [command]);
  const { id, token } = await openTable(server);
  expect(await (await sit(server.url, id, token)).send(say('Well met'))).toMatchObject({
    ok: true,
  });

  const page = await (await fetch(`${server.url}/s/${id}`)).text();
  const script = await fetch(server.url + page.match(/src="(\/[^"]+\.js)"/)[1]);
  expect(script.headers.get('content-type')).toContain('javascript');
}

it('starts with npm, takes flags through it, and stops when npm is stopped', async () => {
  const words = ['npm', `--prefix=${ROOT}`, 'start', '--', '--data-dir', await emptyFolder()];
  const server = await serve({}, words);
  expect(server.output()).toContain(`Sessions are kept in ${words.at(-1)}`);

  await server.stop();
  await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
});

it('runs from the packed tarball', async () => {
  const folder = await emptyFolder();
  const name = await run(ROOT, 'npm', 'pack', '--silent', `--pack-destination=${folder}`);

  await expectWorkingInstall(join(folder, name));
});

it('runs from a git URL', async () => {
  // A repository of the files as they are now, committed or not.
  const repository = await emptyFolder();
  const list = async (...flags) => (await run(ROOT, 'git', 'ls-files', ...flags)).split('\n');
  const deleted = await list('--deleted');
  for (const file of await list('--cached', '--others', '--exclude-standard')) {
    if (!deleted.includes(file)) await cp(join(ROOT, file), join(repository, file));
  }
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  await run(repository, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '--message=All');

  await expectWorkingInstall(`git+${pathToFileURL(repository)}`);
});
