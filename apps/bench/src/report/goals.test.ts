import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { colyseusDurable, roundkeeper } from '../contenders/index.ts';
import { tables } from '../measures/tables.ts';
import { GOALS, judge } from './goals.ts';
import { Readings } from './readings.ts';

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-readings-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'readings.jsonl');
}

/** The goal on this figure of Overlord on SQLite, given ours and the peer's in each round. */
function verdictOn(name, rounds) {
  const file = scratchFile();
  const readings = new Readings(file);
  for (const [index, [ours, theirs]] of rounds.entries()) {
    readings.add(index + 1, tables, roundkeeper, { [name]: ours });
    readings.add(index + 1, tables, colyseusDurable, { [name]: theirs });
  }
  const goal = GOALS.find(({ figure }) => figure[1] === roundkeeper && figure[2] === name);
  return judge(goal, new Readings(file, { resume: true }));
}

it('judges by the medians, and gives the ratio of each round', () => {
  const rounds = [
    [3_000, 3_000],
    [6_000, 2_000],
    [8_000, 4_000],
  ];
  expect(verdictOn('fast.rate', rounds)).toEqual({ value: 2, rounds: [1, 3, 2], isMet: true });
  expect(verdictOn('fast.rate', rounds.slice(0, 1)).isMet).toBe(false);
});

it('lets a p99 within two flushes pass, on the slow disk only', () => {
  expect(verdictOn('slow.p99', [[8, 9]]).isMet).toBe(true);
  expect(verdictOn('slow.p99', [[8.1, 9]]).isMet).toBe(false);
  expect(verdictOn('fast.p99', [[8, 9]]).isMet).toBe(false);
});

it('remembers which side fell hopelessly behind', () => {
  expect(verdictOn('slow.p99', [[Infinity, 50]]).isMet).toBe(false);
  expect(verdictOn('slow.p99', [[50, Infinity]]).isMet).toBe(true);
});

it('meets no goal that was not measured', () => {
  const readings = new Readings(scratchFile());
  expect(GOALS.filter((goal) => judge(goal, readings).isMet)).toEqual([]);
});
