import { Option, program } from 'commander';
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { environmentOf, roundkeeper } from '../../../server/src/cli/testing.ts';
import { scratchStorage, type ScratchStorage } from '../../../server/src/store/testing.ts';
import { CASES, TESTED } from './cases.ts';
import { megabytes, Run, SMALL_HEAP, type Reading } from './run.ts';
import { tryCase } from './steps.ts';

const ROOT = new URL('../../../../', import.meta.url);
const LONGEST_WAITS_SHOWN = 5;

const { only } = program
  .name('npm run edges --')
  .description('Tries each limit at its edge under a 256 MB heap, beside a table that plays on.')
  .addOption(new Option('--only <case...>', 'only these cases').choices(Object.keys(CASES)))
  .parse()
  .opts<{ only?: string[] }>();

const readings: Reading[] = [];
const faults = (await limitsWithoutCase()).map((limit) => `The limit ${limit} has no case.`);
const shared = await scratchStorage('');

console.log(`${''.padEnd(44)}took   neighbour's longest wait`);
try {
  for (const [name, tried] of Object.entries(CASES)) {
    if (only && !only.includes(name)) continue;

    const own = tried.capMb === undefined ? undefined : await scratchStorage('');
    await attempt(name, own ?? shared, tried.capMb, (run) => tryCase(run, tried));
    await own?.remove();
  }
  await attempt('backup', shared, undefined, backUpAndRestore);
} finally {
  await shared.remove();
}

console.log('\nThe longest waits');
readings.sort((a, b) => b.waitMs - a.waitMs);
readings.slice(0, LONGEST_WAITS_SHOWN).forEach(print);
for (const fault of faults) console.error(`FAILED: ${fault}`);
process.exitCode = faults.length > 0 ? 1 : 0;

async function attempt(
  name: string,
  storage: ScratchStorage,
  capMb: number | undefined,
  work: (run: Run) => Promise<void>,
): Promise<void> {
  console.log(name);
  const fail = (error: unknown) => void faults.push(`${name}: ${String(error)}`);
  const run = await Run.start(storage, { STORAGE_CAP_MB: capMb }, (reading) => {
    print(reading);
    readings.push({ ...reading, step: `${name}: ${reading.step}` });
  });
  await work(run).catch(fail);
  await run.stop().catch(fail);
}

/** Of all that the cases have stored, beside the live server. */
async function backUpAndRestore(run: Run): Promise<void> {
  const target = await scratchStorage('');
  const file = join(target.dataDir, 'backup.db');
  async function command(words: string[], storage: ScratchStorage): Promise<string> {
    const { code, output } = await roundkeeper(words, { ...environmentOf(storage), ...SMALL_HEAP });
    if (code !== 0) throw new Error(output.slice(-4_000));
    return megabytes((await stat(file)).size);
  }

  try {
    await run.step('backup', () => command(['backup', file], run.storage));
    await run.step('restore', () => command(['restore', file], target));
  } finally {
    await target.remove();
  }
}

async function limitsWithoutCase(): Promise<string[]> {
  const manual = await readFile(new URL('docs/reference/limits.md', ROOT), 'utf8');
  const covered = new Set<string>([
    ...Object.values(CASES).flatMap(({ edges = {} }) => Object.keys(edges)),
    ...Object.entries(TESTED).flatMap(([test, some]) =>
      existsSync(new URL(test, ROOT)) ? some : [],
    ),
  ]);
  const limits = Array.from(manual.matchAll(/\d \| `(\w+)`/g), ([, limit = '']) => limit);
  return limits.filter((limit) => !covered.has(limit));
}

function print({ step, ms, waitMs, note }: Reading): void {
  const figure = (value: number) => `${Math.round(value)} ms`.padStart(10);
  console.log(`  ${step.padEnd(36)}${figure(ms)}${figure(waitMs)}  ${note}`.trimEnd());
}
