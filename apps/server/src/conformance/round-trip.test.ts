import { passagesIn } from '@roundkeeper/rules';
import { GAMES } from '@roundkeeper/rules/games';
import { afterRow, blankSession } from '@roundkeeper/rules/session';
import { pointOfRow } from '@roundkeeper/rules/table';
import { describe, expect, it, onTestFinished } from 'vitest';
import { History, SessionLog, SNAPSHOT_EVERY } from '../log/index.ts';
import { storedText } from '../log/testing.ts';
import { SessionCreation } from '../sessions/index.ts';
import { everythingSeen } from '../testing/everything-seen.ts';
import { startServer } from '../testing/index.ts';
import { MARKER } from '../testing/random-content.ts';
import { RandomPlay } from '../testing/random-play.ts';

/** `SEEDS=100-199` tries others. An odd seed has a GM, and every other one of those a demo. */
const [FIRST, LAST] = (process.env.SEEDS ?? '2-3').split('-').map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, place) => FIRST + place);

/** To keep the usual run quick, only one of its seeds plays past a snapshot. */
const commandsFor = (seed) => (seed === 2 ? 60 : SNAPSHOT_EVERY + 30);

const json = (value) => JSON.parse(JSON.stringify(value));

/** The dice and the rows' keys follow from the secret, so a seed always plays the same way. */
async function begin(server, game, seed) {
  const creation = new SessionCreation(game, String(seed).padStart(64, '0'));
  const opening = seed % 4 === 3 ? 'demo' : undefined;
  const command = { type: 'session.begin', gm: seed % 2 === 1, timed: false, opening };
  const commit = creation.open(blankSession(game), command);
  const { stored, content } = logOf(server, creation.record.id, game).codec.packRow(commit.row);
  await server.store.createSession(creation.record, [stored], content);
  return new RandomPlay(server.api, game.id, creation.answer(commit), seed);
}

function logOf(server, id, game) {
  return new SessionLog(server.store, id, game);
}

async function seenByAll(server, id, tokens) {
  const all = [];
  for (const token of tokens) all.push(await everythingSeen(server.api.session(id, token)));
  return all;
}

/** The session after each row, with no help from a snapshot. */
async function foldFromStart(log) {
  const sessions = [blankSession(log.game)];
  for (let rows; (rows = await log.rowsAfter(sessions.length - 1, 100)).length > 0;) {
    for (const row of rows) {
      sessions.push(afterRow(log.game, sessions.at(-1), row, sessions[pointOfRow(row)]));
    }
  }
  return sessions;
}

async function snapshotsOf({ store, id }) {
  const all = [];
  for (let one = await store.snapshot(id); one; one = await store.snapshot(id, one.seq - 1)) {
    all.push(one);
  }
  return all;
}

/** If only "Rat 2" is taken out then "Rat" stays, and a later copy of it may get that number. */
function leftIn(text, erased) {
  const present = new Set(text.match(MARKER));
  return erased
    .filter((word) => word.kind !== 'name' || !word.text.includes(' '))
    .flatMap((word) => word.text.match(MARKER))
    .filter((marker) => present.has(marker));
}

function withoutTokens(session) {
  return JSON.parse(JSON.stringify(session, (key, value) => (key === 'tokenHash' ? '' : value)));
}

/** Without a GM, an export leaves out what the others' private pages say and show. */
function withoutPrivatePages({ hasGm }, host) {
  const isPrivate = (page) =>
    !hasGm && page?.author && page.author !== host && (page.secret || Array.isArray(page.readers));
  const blank = (_, part) =>
    isPrivate(part) ? { ...part, title: '', text: '', picture: undefined } : part;
  return (value) => JSON.parse(JSON.stringify(value, blank));
}

/** Less what an import adds: new seeds, and the entries that tell of it and of the new tokens. */
function upToImport({ view, feed, pinned, chapters, replays }, original) {
  const known = new Set(original.feed.map(({ id }) => id));
  const { seed, secretSeed, ...table } = view.table;
  return {
    view: { ...view, table },
    feed: feed.slice(0, original.feed.length),
    pinned,
    chapters,
    replays: replays.map(({ view, frames }) => ({
      view,
      frames: frames.filter(({ entries }) => entries.every(({ id }) => known.has(id))),
    })),
  };
}

describe.each([...GAMES.values()])('random play of $name', (game) => {
  it.each(SEEDS)('is the same when followed, restarted and imported (seed %i)', async (seed) => {
    const server = await startServer();
    onTestFinished(() => server.close());
    const follower = await server.sibling();
    const table = await begin(server, game, seed);
    const { id, seat: host, token, invites } = table.created;

    // The follower takes in some rows one at a time, and others long after they were written.
    while (table.sent.length < commandsFor(seed) || table.erased.length === 0) {
      for (const commands of [1, 1, 2, 5, 25]) {
        await table.play(commands);
        await follower.api.session(id, token).info();
      }
    }
    await table.as(host).send({ type: 'table.pause' });

    const tokens = [...table.tokens.values(), invites.spectator];
    const seen = await seenByAll(server, id, tokens);
    expect(passagesIn(seen), 'tags that a reader was sent').toEqual([]);
    if (seen[0].view.table.hasGm) {
      const notes = table.sent.flatMap(
        ({ command }) => (command.scene ?? command.person)?.notes ?? [],
      );
      const secrets = notes.map((text) => ({ text }));
      expect(leftIn(JSON.stringify(seen.slice(1)), secrets), 'notes that a player read').toEqual(
        [],
      );
    }
    expect(await seenByAll(follower, id, tokens)).toEqual(seen);
    await server.restart();
    expect(await seenByAll(server, id, tokens)).toEqual(seen);

    const log = logOf(server, id, game);
    const sessions = await foldFromStart(log);
    const last = sessions.length - 1;
    for (const snapshot of await snapshotsOf(log)) {
      expect(await log.unpackSnapshot(snapshot)).toEqual(json(sessions[snapshot.seq]));
    }

    const file = await table.as(host).export();
    const copy = await server.api.import(file);
    const copyLog = logOf(server, copy.id, game);
    const lessPrivate = withoutPrivatePages(sessions[last].table, host);
    expect(lessPrivate(withoutTokens(await new History(copyLog).sessionAt(last)))).toEqual(
      lessPrivate(withoutTokens(sessions[last])),
    );

    const copyTokens = [];
    for (const seat of table.tokens.keys()) {
      const copyHost = server.api.session(copy.id, copy.token);
      copyTokens.push(seat === host ? copy.token : (await copyHost.handOver(seat)).token);
    }
    const inCopy = await seenByAll(server, copy.id, [...copyTokens, copy.invites.spectator]);
    expect(lessPrivate(inCopy.map((each, place) => upToImport(each, seen[place])))).toEqual(
      lessPrivate(seen.map((each) => upToImport(each, each))),
    );
    const everShown = sessions[last].table.hasGm
      ? undefined
      : JSON.stringify(lessPrivate([sessions, seen]));
    for (const { id: picture } of await server.store.pictures(id)) {
      if (everShown && !everShown.includes(picture)) continue;
      expect(await server.store.picture(copy.id, picture)).toEqual(
        await server.store.picture(id, picture),
      );
    }

    expect(table.erased.length).toBeGreaterThan(0);
    expect({
      seen: leftIn(JSON.stringify(seen), table.erased),
      exported: leftIn(await file.text(), table.erased),
      stored: leftIn(await storedText(server, id), table.erased),
    }).toEqual({ seen: [], exported: [], stored: [] });
    expect([...server.logs, ...follower.logs]).toEqual([]);
  });
});
