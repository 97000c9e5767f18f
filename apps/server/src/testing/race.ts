import type { SessionApi } from '@roundkeeper/client';
import type { NewSession } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules';
import { GAMES } from '@roundkeeper/rules/games';
import type { SessionView } from '@roundkeeper/rules/table';
import { race } from '@roundkeeper/rules/testing';
import { onTestFinished } from 'vitest';
import { startServer, type ServerSetup, type TestServer } from './server.ts';
import type { Player, TestSession } from './session.ts';

export interface RaceSetup extends ServerSetup {
  /** Replaces parts of the example game. */
  rules?: Partial<Game>;
  table?: Partial<NewSession>;
}

export interface RaceTable {
  server: TestServer;
  session: TestSession;
  gm: Player;
  mara: Player;
}

const example: Game = race;
export const RACE_GAMES: ReadonlyMap<string, Game> = new Map([[race.id, example]]);

/** A server that lasts as long as the test, and hosts the example game besides the real ones. */
export async function serve({ rules, ...setup }: RaceSetup = {}): Promise<TestServer> {
  const games = new Map([...GAMES, [race.id, { ...example, ...rules }]]);
  const server = await startServer({ games, ...setup });
  onTestFinished(() => server.close());
  return server;
}

/** A GM and a player, whose runner Hare has entered a long race. */
export async function raceTable({ table, ...setup }: RaceSetup = {}): Promise<RaceTable> {
  const server = await serve(setup);
  const session = await server.create({ game: race.id, houseRules: { length: 100 }, ...table });
  const mara = await session.join('Mara');
  await mara.send({ type: 'runner.enter', name: 'Hare' });
  return { server, session, gm: session.host, mara };
}

export function say(text: string): { type: 'chat.say'; text: string } {
  return { type: 'chat.say', text };
}

export async function firstMove(seat: SessionApi<SessionView>): Promise<{ type: string }> {
  const [action] = await seat.actions();
  if (!action) throw new Error('No move is open');
  return action.command;
}

/** The texts of the messages in somebody's feed. */
export async function chatOf(reader: SessionApi<SessionView>): Promise<string[]> {
  const { entries } = await reader.feed({ limit: 500 });
  return entries.filter(({ kind }) => kind === 'chat').map(({ text }) => text);
}
