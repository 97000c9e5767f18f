import { InvalidArgumentError, Option, program } from 'commander';
import { randomInt } from 'node:crypto';
import { Chance } from './chance.ts';
import { deploy, type StoreName } from './deployment.ts';
import { ChaosRun } from './run.ts';

const STORES: StoreName[] = ['sqlite', 'postgres'];
const MOST_FAULTS_SHOWN = 20;

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const { kills, seed, store } = program
  .name('npm run chaos --')
  .description('Checks that acknowledged means stored, exactly once, while servers are killed.')
  .option('--kills <count>', 'how many times to kill a server, on each store', wholeNumber, 200)
  .option('--seed <number>', 'for the choice of faults and moves', wholeNumber, randomInt(1e6))
  .addOption(new Option('--store <name>', 'only this store').choices(STORES))
  .parse()
  .opts<{ kills: number; seed: number; store?: StoreName }>();

for (const name of store ? [store] : STORES) {
  console.log(`${name}: ${kills} kills, seed ${seed}`);
  const deployment = await deploy(name);
  const abandon = () => void deployment.remove().finally(() => process.exit(1));
  process.once('SIGINT', abandon).once('SIGTERM', abandon);
  const { counts, faults } = await new ChaosRun(deployment, new Chance(seed))
    .run(kills)
    .finally(deployment.remove);
  process.off('SIGINT', abandon).off('SIGTERM', abandon);

  for (const [what, count] of [...counts].sort())
    console.log(`${String(count).padStart(8)} ${what}`);
  for (const fault of faults.slice(0, MOST_FAULTS_SHOWN)) console.error(fault);

  if (faults.length > 0) {
    console.error(`FAILED, with ${faults.length} faults.`);
    process.exitCode = 1;
  } else {
    console.log('Nothing was lost or applied twice, and every client equals a fresh view.');
  }
}
