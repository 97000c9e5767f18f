import { InvalidArgumentError, Option, program } from 'commander';
import { writeFileSync } from 'node:fs';
import { surveyFeatures } from './features/survey.ts';
import type { Contender } from './load/contender.ts';
import { crowd, throng } from './measures/crowds.ts';
import { longLog } from './measures/long-log.ts';
import type { Measure } from './measures/measure.ts';
import { page } from './measures/page.ts';
import { fewTables, latency, manyTables } from './measures/tables.ts';
import { chartOf } from './report/chart.ts';
import { GOALS, isMet } from './report/goals.ts';
import { printGoals, printMachine, printMeasure, rounded } from './report/print.ts';
import { Readings } from './report/readings.ts';
import { soak } from './soak/soak.ts';

const MEASURES = [manyTables, fewTables, latency, crowd, throng, longLog, page];

interface Options {
  check?: boolean;
  brief?: boolean;
  rounds?: number;
  only?: string[];
  server?: RegExp;
  chart?: string;
  features?: RegExp;
  soak?: number;
}

const options = program
  .name('npm run bench --')
  .option('--check', 'measure only what the goals need, once, and fail if one is missed')
  .option('--brief', 'use the short runs of --check')
  .option('--rounds <count>', 'how often to repeat everything (3, or 1 if brief)', Number)
  .addOption(new Option('--only <measures...>').choices(MEASURES.map(({ id }) => id)))
  .option('--server <pattern>', 'only servers whose name matches', pattern)
  .option('--chart <file>', 'draw capacity as SVG')
  .addOption(
    new Option('--features [pattern]', 'time every feature, or those whose name matches')
      .preset('.')
      .argParser(pattern),
  )
  .option('--soak <minutes>', 'fail unless memory stays flat as sessions come and go', minutes)
  .parse()
  .opts<Options>();

printMachine();
// Clients that have lost their server would go on dialling it for ever.
process.exit(await run(options));

async function run(options: Options): Promise<number> {
  if (options.soak !== undefined) return (await soak(options.soak)) ? 0 : 1;
  if (options.features) return (await surveyFeatures(options.features)) ? 0 : 1;
  return compare(options);
}

async function compare({ check, only, server, chart, ...rest }: Options): Promise<number> {
  const brief = check ?? rest.brief ?? false;
  const measures = MEASURES.filter(({ id }) => only?.includes(id) ?? true);
  const isWanted = (measure: Measure, contender: Contender): boolean =>
    (server?.test(contender.name) ?? true) &&
    (!check ||
      GOALS.some((goal) => goal.measure === measure && goal.contenders.includes(contender)));

  // Each round runs every contender in turn, so that a slow spell of the machine falls on all.
  const readings = new Readings();
  for (let round = 0; round < (rest.rounds ?? (brief ? 1 : 3)); round++) {
    for (const measure of measures) {
      for (const contender of measure.contenders.filter((one) => isWanted(measure, one))) {
        const figures = await measure.run(contender, brief);
        readings.add(measure, contender, figures);

        const shown = Object.entries(figures).map(([name, value]) => `${name} ${rounded(value)}`);
        console.error(`${measure.id}, ${contender.name}: ${shown.join(', ')}`);
      }
    }
  }

  const wasRun = (measure: Measure, one: Contender): boolean =>
    readings.runs(measure, one).length > 0;
  for (const measure of measures) {
    if (measure.contenders.some((one) => wasRun(measure, one))) printMeasure(measure, readings);
  }

  const goals = GOALS.filter((goal) => goal.contenders.every((one) => wasRun(goal.measure, one)));
  if (goals.length > 0) printGoals(goals, readings);
  if (chart) writeFileSync(chart, chartOf(readings));

  return check && goals.some((goal) => !isMet(goal, goal.value(readings))) ? 1 : 0;
}

function minutes(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number of minutes.');
  return Number(text);
}

function pattern(text: string): RegExp {
  return new RegExp(text, 'i');
}
