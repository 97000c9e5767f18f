import { TABLE_COMMANDS } from '@roundkeeper/rules/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Device } from '../notices/testing.ts';
import { startServer } from '../testing/index.ts';
import { PNG } from '../testing/pictures.ts';
import { RACE_GAMES, say } from '../testing/race.ts';

const GM = ['gm'];
const KEYS = ['gm', 'host without a GM'];
const GM_OR_ALL = [...KEYS, 'player without a GM'];
const SEATS = [...GM_OR_ALL, 'player'];
const WATCHERS = [...SEATS, 'spectator'];
const ROLES = [...WATCHERS, 'invited', 'returning', 'stranger'];

/** Each command, and who gets past the check of access. Without a GM, a ruling goes to a vote. */
const COMMANDS = [
  [SEATS, () => say('Hello')],
  [SEATS, () => ({ type: 'chat.whisper', text: 'Psst' })],
  [SEATS, () => ({ type: 'dice.roll', notation: 'd6' })],
  [SEATS, () => ({ type: 'dice.salt', salt: 'abc' })],
  [SEATS, () => ({ type: 'dice.reveal' })],
  [KEYS, () => ({ type: 'dice.reveal', secret: true })],
  [SEATS, () => ({ type: 'seat.rename', name: 'Somebody' })],
  [SEATS, () => ({ type: 'table.pauseScene' })],
  [SEATS, () => ({ type: 'vote.cast', vote: 'none', ballot: true })],
  [SEATS, () => ({ type: 'vote.withdraw', vote: 'none' })],
  [SEATS, () => ({ type: 'page.put', title: 'Clues' })],
  [SEATS, () => ({ type: 'page.remove', id: 'none' })],
  [SEATS, ({ entry }) => ({ type: 'entry.pin', entry })],
  [SEATS, ({ entry }) => ({ type: 'entry.unpin', entry })],
  [GM, ({ runner }) => ({ type: 'character.assign', character: runner, seat: null })],
  [GM, ({ runner }) => ({ type: 'runner.run', by: runner, step: '0.0' })],
  [GM, () => ({ type: 'notes.write', text: 'Mine' })],
  [GM_OR_ALL, () => ({ type: 'runner.enter', name: 'Fox', hidden: true })],
  [GM_OR_ALL, () => ({ type: 'handout.give', title: 'A map' })],
  [GM_OR_ALL, () => ({ type: 'page.give', id: 'none' })],
  [GM_OR_ALL, () => ({ type: 'shelf.put', items: [] })],
  [GM_OR_ALL, () => ({ type: 'shelf.remove', ids: [] })],
  [GM_OR_ALL, () => ({ type: 'person.put', person: { name: 'Ferryman' } })],
  [GM_OR_ALL, () => ({ type: 'person.remove', person: 'none' })],
  [GM_OR_ALL, () => ({ type: 'scene.put', scene: { title: 'The ford' } })],
  [GM_OR_ALL, () => ({ type: 'scene.move', scene: 'none', to: 0 })],
  [GM_OR_ALL, () => ({ type: 'scene.remove', scene: 'none' })],
  [GM_OR_ALL, () => ({ type: 'scene.show', scene: 'none' })],
  [GM_OR_ALL, () => ({ type: 'stage.show', title: 'The ford' })],
  [GM_OR_ALL, () => ({ type: 'stage.enter', person: 'none' })],
  [GM_OR_ALL, () => ({ type: 'stage.leave', person: 'none' })],
  [GM_OR_ALL, () => ({ type: 'stage.fight' })],
  [GM_OR_ALL, () => ({ type: 'stage.clear' })],
  [GM_OR_ALL, () => ({ type: 'evening.end' })],
  [GM_OR_ALL, () => ({ type: 'table.pause' })],
  [GM_OR_ALL, () => ({ type: 'table.resume' })],
  [GM_OR_ALL, () => ({ type: 'table.agree', timed: false })],
  [GM_OR_ALL, () => ({ type: 'rules.change', rules: { length: 9 } })],
  [GM_OR_ALL, () => ({ type: 'rewind.undo' })],
  [GM_OR_ALL, () => ({ type: 'rewind.redo' })],
  [GM_OR_ALL, ({ entry }) => ({ type: 'rewind.to', entry })],
  [GM_OR_ALL, ({ entry }) => ({ type: 'rewind.bringBack', entry })],
  [KEYS, () => ({ type: 'table.keep' })],
  [KEYS, () => ({ type: 'links.keep' })],
  [KEYS, ({ seat }) => ({ type: 'seat.promote', seat, gm: true })],
  [KEYS, () => ({ type: 'table.arrange', locked: true })],
  [KEYS, () => ({ type: 'table.replaceInvite', invite: 'player' })],
  [KEYS, () => ({ type: 'return.answer', id: 'none', approve: true })],
  [KEYS, () => ({ type: 'entry.removePicture', picture: 'none' })],
  [KEYS, ({ entry }) => ({ type: 'entry.remove', entry })],
  [KEYS, ({ seat }) => ({ type: 'seat.mute', seat, muted: true })],
  [KEYS, ({ seat }) => ({ type: 'seat.remove', seat })],
  [KEYS, ({ seat }) => ({ type: 'seat.handKeys', seat })],
];

const DELETE = { method: 'DELETE' };
const CALLS = [
  ['info', ROLES.slice(0, -1), (caller) => caller.info()],
  ['view', WATCHERS, (caller) => caller.view()],
  ['view as', GM, (caller, { seat }) => caller.view({ as: seat })],
  ['actions', WATCHERS, (caller) => caller.actions()],
  ['feed', WATCHERS, (caller) => caller.feed()],
  ['search the journal', WATCHERS, (caller) => caller.json('/pages')],
  ['milestones', WATCHERS, (caller) => caller.milestones()],
  ['recap', WATCHERS, (caller) => caller.recap()],
  ['book', WATCHERS, (caller) => caller.fetch('/book.md')],
  ['picture', WATCHERS, (caller) => caller.picture('none')],
  ['upload', SEATS, (caller) => caller.upload(new Blob([PNG]))],
  ['invites', KEYS, (caller) => caller.invites()],
  ['hand over', KEYS, (caller, { seat }) => caller.handOver(seat)],
  ['renew the links', KEYS, (caller) => caller.renewLinks()],
  ['notices', SEATS, (caller) => caller.json('/notices')],
  ['subscribe', SEATS, (caller) => caller.json('/subscriptions', { body: new Device().toJSON() })],
  ['unsubscribe', SEATS, (caller) => caller.json(`/subscriptions/${new Device().hash}`, DELETE)],
  ['mention', SEATS, (caller) => caller.json('/mention', { body: { user: null } })],
  ['connect Discord', KEYS, (caller) => caller.json('/discord', { body: { address: '' } })],
  ['disconnect Discord', KEYS, (caller) => caller.json('/discord', DELETE)],
  ['delete', KEYS, (caller) => caller.delete()],
];

let server;
beforeAll(async () => void (server = await startServer({ games: RACE_GAMES })));
afterAll(() => server.close());

/** A fresh table where a third party, Theo, has a runner, and a caller in the given role. */
async function tableFor(role) {
  const session = await server.create({ game: 'race', gm: !role.endsWith('without a GM') });
  const theo = await session.join('Theo');
  const { feed } = await theo.send(say('Hello'));
  await theo.send({ type: 'runner.enter', name: 'Hare' });
  const [runner] = Object.keys((await theo.view()).view.game.characters);

  const { player: invite } = session.invites;
  const token = async () => {
    if (KEYS.includes(role)) return session.host.token;
    if (SEATS.includes(role)) return (await session.join('Mara')).token;
    if (role === 'spectator') return session.invites.spectator;
    if (role === 'invited') return invite;
    if (role === 'stranger') return (await server.create({ game: 'race' })).host.token;
    return (await server.api.askToReturn(session.id, { invite, seat: theo.seat })).token;
  };
  return { caller: session.as(await token()), seat: theo.seat, entry: feed[0].id, runner, session };
}

async function rolesLetThrough(call) {
  const through = [];
  for (const role of ROLES) {
    const table = await tableFor(role);
    const before = await table.session.host.view();
    const status = await call(table.caller, table).then(
      () => 200,
      (error) => error.status,
    );

    if (status !== 401 && status !== 403) through.push(role);
    else expect(await table.session.host.view()).toEqual(before);
  }
  return through.sort();
}

describe('who may', () => {
  const rows = COMMANDS.map(([roles, build]) => [build({}).type, roles, build]);

  it.each(rows)('send %s', async (_, roles, build) => {
    const send = (caller, table) => caller.send(build(table));
    expect(await rolesLetThrough(send)).toEqual(roles.toSorted());
  });

  it.each(CALLS)('call %s', async (_, roles, call) => {
    expect(await rolesLetThrough(call)).toEqual(roles.toSorted());
  });
});

it('lists every command of the table, but for those that no caller can send', async () => {
  const listed = new Set(COMMANDS.map(([, build]) => build({}).type));
  const { caller } = await tableFor('gm');

  for (const type of TABLE_COMMANDS.keys()) {
    if (!listed.has(type))
      await expect(caller.send({ type }), type).rejects.toHaveProperty(
        'problem.reason',
        'no_such_command',
      );
  }
});
