import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

const IRRELEVANT = /^(node_modules|dist|e2e|system)$|\.test\.ts$/;

function* files(path) {
  if (!statSync(path).isDirectory()) {
    yield path;
    return;
  }
  for (const name of readdirSync(path).sort()) {
    if (!IRRELEVANT.test(name)) yield* files(join(path, name));
  }
}

function digest(inputs) {
  // What is installed depends on these too: an optional package that does not fit them is skipped.
  const hash = createHash('sha256').update(
    `${process.version} ${process.platform} ${process.arch}`,
  );
  for (const input of inputs) {
    for (const file of files(join(ROOT, input))) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Does the work, unless the stamp shows that it was last done on these very inputs. */
export async function unlessFresh(stampPath, inputs, work) {
  const stamp = join(ROOT, stampPath);
  const current = digest(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;

  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, current);
}
