import type { SessionApi } from '@roundkeeper/client';
import type { FeedEntry } from '@roundkeeper/protocol';
import type { Chapter, ReplayPage } from '@roundkeeper/rules/record';
import { TestSession, type TestServer } from '../testing/index.ts';
import { PNG } from '../testing/pictures.ts';

/** Plays on from the listed actions, always the same way, until they or the moves run out. */
export async function playOn(seat: SessionApi, moves: number): Promise<void> {
  for (let move = 0; move < moves; move++) {
    const [action] = await seat.actions();
    if (!action) return;
    await seat.send(action.command);
  }
}

export async function importInto(server: TestServer, file: Blob | string): Promise<TestSession> {
  return new TestSession(server, await server.api.import(new Blob([file])));
}

export async function wholeFeed(caller: SessionApi): Promise<FeedEntry[]> {
  return (await caller.feed({ limit: 500 })).entries;
}

export async function chaptersOf(caller: SessionApi): Promise<Chapter[]> {
  return (await caller.json<{ chapters: Chapter[] }>('/chapters')).chapters;
}

/** The replay around an entry, or else of the first fight. */
export async function replayOf(caller: SessionApi, entry?: string): Promise<ReplayPage> {
  const moment = entry ?? (await chaptersOf(caller))[0]?.id;
  return caller.json('/replay', { query: { moment } });
}

/** Uploads a picture and hands it out. */
export async function handOut(
  gm: SessionApi,
  title: string,
  to: 'all' | string[] = 'all',
): Promise<{ picture: string; entry: string }> {
  const { id: picture } = await gm.upload(new Blob([PNG]));
  const { feed } = await gm.send({ type: 'handout.give', title, picture, to });
  return { picture, entry: feed[0]?.id ?? '' };
}
