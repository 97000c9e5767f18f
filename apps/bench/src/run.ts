import { InvalidArgumentError, Option, program } from 'commander';
import { writeFileSync } from 'node:fs';
import { surveyFeatures } from './features/survey.ts';
import { CACHE } from './load/cache.ts';
import type { Contender } from './load/contender.ts';
import { DISKS } from './load/disk.ts';
import { crowd, throng } from './measures/crowds.ts';
import { longLog } from './measures/long-log.ts';
import type { Measure, Settings } from './measures/measure.ts';
import { loneTable, stalls } from './measures/neighbours.ts';
import { link, taps } from './measures/page.ts';
import { record } from './measures/record.ts';
import { storage } from './measures/storage.ts';
import { saturation, tables } from './measures/tables.ts';
import { chartOf } from './report/chart.ts';
import { GOALS, judge } from './report/goals.ts';
import { printGoals, printMachine, printMeasures, rounded } from './report/print.ts';
import { Readings } from './report/readings.ts';
import { soak } from './soak/soak.ts';

const FOR_GOALS = [tables, crowd, throng, storage, taps, link, record, loneTable, stalls, longLog];
const MEASURES = [...FOR_GOALS, saturation];

interface Options extends Settings {
  check?: boolean;
  rounds: number;
  only?: string[];
  server?: RegExp;
  readings: string;
  resume?: boolean;
  chart: string;
  features?: RegExp;
  soak?: number;
}

const options = program
  .name('npm run bench --')
  .addOption(
    new Option('--check', 'run one round, and fail unless every goal is met')
      .implies({ rounds: 1, hold: 5 })
      .conflicts(['only', 'server', 'tables', 'disks']),
  )
  .option('--rounds <count>', 'how often to repeat everything', wholeNumber, 3)
  .addOption(new Option('--only <measures...>').choices(MEASURES.map(({ id }) => id)))
  .option('--server <pattern>', 'only servers whose name matches', pattern)
  .option('--tables <count>', 'how many tables to seat', wholeNumber, 1_000)
  .option('--hold <seconds>', 'how long a rate has to hold', wholeNumber, 8)
  .addOption(new Option('--disks <disks...>').choices(DISKS).default(DISKS))
  .option('--readings <file>', 'where each reading goes as it comes', `${CACHE}readings.jsonl`)
  .option('--resume', 'keep the readings in that file, and take only those that it lacks')
  .option('--chart <file>', 'where to draw capacity', `${CACHE}capacity.svg`)
  .addOption(
    new Option('--features [pattern]', 'time every feature, or those whose name matches')
      .preset('.')
      .argParser(pattern),
  )
  .option('--soak <minutes>', 'fail unless memory stays flat as sessions come and go', wholeNumber)
  .parse()
  .opts<Options>();

// A signal alone would skip the handlers that end the servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

printMachine();
// Clients that have lost their server would go on dialling it for ever.
process.exit((await run(options)) ? 0 : 1);

async function run(options: Options): Promise<boolean> {
  if (options.soak !== undefined) return soak(options.soak);
  if (options.features) return surveyFeatures(options.features);

  const readings = new Readings(options.readings, options);
  const isComplete = await takeReadings(readings, options);

  printGoals(GOALS, readings);
  printMeasures(MEASURES, readings);
  if (tables.contenders.some((one) => readings.has(1, tables, one))) {
    writeFileSync(options.chart, chartOf(readings));
    console.error(`\nThe chart is in ${options.chart}`);
  }
  return isComplete && (!options.check || GOALS.every((goal) => judge(goal, readings).isMet));
}

/** Each round runs every server in turn, so that a slow spell of the machine falls on all. */
async function takeReadings(readings: Readings, options: Options): Promise<boolean> {
  const { rounds, only, server } = options;
  const runs = (only ? MEASURES.filter(({ id }) => only.includes(id)) : FOR_GOALS)
    .flatMap((measure) => measure.contenders.map((one): [Measure, Contender] => [measure, one]))
    .filter(([, { name }]) => server?.test(name) ?? true);
  if (runs.length === 0) program.error('None of those measures has such a server.');

  let isComplete = true;
  for (let round = 1; round <= rounds; round++) {
    for (const [measure, contender] of runs) {
      if (readings.has(round, measure, contender) || (measure.once && round > 1)) continue;

      const name = `round ${round}, ${measure.id}, ${contender.name}`;
      try {
        const figures = await measure.run(contender, options);
        readings.add(round, measure, contender, figures);
        const shown = Object.entries(figures).map(([name, value]) => `${name} ${rounded(value)}`);
        console.error(`${process.uptime().toFixed(0)} s, ${name}: ${shown.join(', ')}`);
      } catch (error) {
        isComplete = false;
        console.error(`${name}: FAILED`, error);
      }
    }
  }
  return isComplete;
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, from 1 up.');
  return Number(text);
}

function pattern(text: string): RegExp {
  return new RegExp(text, 'i');
}
