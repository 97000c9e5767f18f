import { describe, expect, it, vi } from 'vitest';
import { wholeFeed } from '../record/testing.ts';
import { firstMove, raceTable, say } from '../testing/race.ts';
import { eventually } from '../testing/wire.ts';

/** A spectator who holds a first move and a message, and then a hundred more lines. */
async function longRead() {
  const { session, gm, mara } = await raceTable();
  const watcher = await session.watch();
  const [move] = (await mara.send(await firstMove(mara))).feed;
  const [message] = (await mara.send(say('Regrettable'))).feed;
  for (let line = 0; line < 100; line++) await gm.send(say(`${line}`));

  const agrees = () =>
    eventually(async () => expect(watcher.state.feed).toEqual(await wholeFeed(session.spectator)));
  await agrees();
  return { gm, mara, watcher, move, message, agrees };
}

describe('a client’s feed', () => {
  it('keeps its length through an undo, a redo and a removal far back', async () => {
    const { gm, watcher, move, message, agrees } = await longRead();
    let shortest = Infinity;
    watcher.subscribe(({ feed }) => (shortest = Math.min(shortest, feed.length)));
    const held = ({ id }) => watcher.state.feed.find((entry) => entry.id === id);

    await gm.send({ type: 'rewind.undo' });
    await agrees();
    expect(held(move)?.voided).toBe(true);

    await gm.send({ type: 'rewind.redo' });
    await gm.send({ type: 'entry.remove', entry: message.id });
    await agrees();
    expect([held(move)?.voided, held(message)]).toEqual([undefined, undefined]);
    expect(shortest).toBeGreaterThan(100);
    expect(watcher.state.revisions).toBe(3);
  });

  it('is not read again for an undo of the latest move', async () => {
    const { gm, mara, watcher, agrees } = await longRead();
    for (let moves = 0; moves < 2; moves++) await mara.send(await firstMove(mara));
    const reads = vi.spyOn(watcher.api, 'feed');

    await gm.send({ type: 'rewind.undo' });
    await agrees();
    expect(reads).not.toHaveBeenCalled();
  });

  it('lets go of what it cannot read again', async () => {
    const { gm, watcher, message, agrees } = await longRead();
    vi.spyOn(watcher.api, 'feed').mockRejectedValueOnce(new Error('The line is down.'));

    await gm.send({ type: 'entry.remove', entry: message.id });
    await watcher.until(({ feed, moreFeed }) => feed.length === 60 && moreFeed);
    await watcher.loadOlder();
    await agrees();
  });
});
