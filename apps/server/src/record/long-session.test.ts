import { LIMITS } from '@roundkeeper/protocol';
import { tagged } from '@roundkeeper/rules';
import { GAMES } from '@roundkeeper/rules/games';
import type { ReplayPage } from '@roundkeeper/rules/record';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SNAPSHOT_EVERY } from '../log/index.ts';
import type { Store } from '../store/index.ts';
import { startServer, type TestServer, type TestSession } from '../testing/index.ts';
import { importInto, replayOf } from './testing.ts';

const EVENTS = 100_000;
const [game = ''] = GAMES.keys();

let server: TestServer;
let long: TestSession;
let rowsRead = 0;
let answeredDuringImport: number;

function counting(store: Store): Store {
  const count = <Rows extends unknown[]>(rows: Rows) => ((rowsRead += rows.length), rows);
  return {
    ...store,
    rowsAfter: (...query) => store.rowsAfter(...query).then(count),
    rowsBefore: (...query) => store.rowsBefore(...query).then(count),
  };
}

/** A demo in which the GM has gone on talking, line after line. */
async function longFile() {
  const { host } = await server.create({ game, demo: true });
  await host.send({ type: 'chat.say', text: 'Line' });
  const file = JSON.parse(await (await host.export()).text());
  const said = file.log.pop();

  for (let seq = said.seq; seq <= EVENTS; seq++) {
    const [key, id] = [`line-${seq}`, `line-${seq}.0`];
    const events = [{ ...said.events[0], text: tagged({ id, text: '' }) }];
    file.log.push({ ...said, seq, rev: seq, key, events, content: { [id]: `Line ${seq}` } });
  }
  return JSON.stringify({ ...file, rev: EVENTS });
}

/** Plays at another table for as long as a job runs, and counts its answered commands. */
async function whilePlaying<Result>(job: () => Promise<Result>) {
  const neighbour = await (await server.create({ game })).connect();
  let running = true;
  let answered = 0;

  const result = job().finally(() => (running = false));
  while (running) answered += Number((await neighbour.send({ type: 'chat.say', text: 'Hi' })).ok);
  return { result: await result, answered };
}

beforeAll(async () => {
  server = await startServer({ wrapStore: counting });
  const file = await longFile();
  const { result, answered } = await whilePlaying(() => importInto(server, file));
  [long, answeredDuringImport] = [result, answered];
});
afterAll(() => server.close());

describe('a session of 100,000 events', () => {
  it('is imported while another table plays on', async () => {
    expect((await long.host.view()).rev).toBe(EVENTS + 1);
    expect(answeredDuringImport).toBeGreaterThan(100);
  });

  it('is exported while another table plays on', async () => {
    const { result, answered } = await whilePlaying(async () => (await long.host.export()).text());
    expect(JSON.parse(result).log).toHaveLength(EVENTS + 1);
    expect(answered).toBeGreaterThan(50);
  });

  it('seeks in its replay by reading only the rows near the moment', async () => {
    await long.spectator.view();
    rowsRead = 0;
    const page = await replayOf(long.spectator, 'line-90000');

    expect(page.frames[0]?.entries[0]?.text).toBe('Line 90000');
    expect(rowsRead).toBeLessThan(2 * LIMITS.replayPage + 2 * SNAPSHOT_EVERY);
  });

  it('goes on from one page to the next with no gap', async () => {
    const first = await replayOf(long.spectator, 'line-100');
    const next = await long.spectator.json<ReplayPage>('/replay', { query: { from: first.later } });

    expect(first.frames).toHaveLength(LIMITS.replayPage);
    expect(first.frames.at(-1)?.entries[0]?.text).toBe('Line 500');
    expect(next.frames[0]?.entries[0]?.text).toBe('Line 501');
  });
});
