import { entryWords } from '@roundkeeper/protocol';
import type { SessionView } from '@roundkeeper/rules/table';
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { megabytes, MOST, reasonOf, type Case, type Limit, type Run } from './run.ts';
import { Table } from './table.ts';

export async function tryCase(run: Run, tried: Case): Promise<void> {
  const table = await Table.open(run.api, tried.session);
  await tried.prepare?.(table, run);

  for (const [limit, [reason, reach]] of Object.entries(tried.edges ?? {})) {
    if (!isLimit(limit)) continue;
    await run.step(`${limit}, and one past`, async () => {
      await reach(table, MOST[limit]);
      equal(await reasonOf(reach(table, MOST[limit] + 1)), reason);
    });
  }
  await tried.play?.(table, run);
  if (tried.move) await doWhatIsDear(run, table, tried.move);
}

function isLimit(name: string): name is Limit {
  return name in MOST;
}

async function doWhatIsDear(
  run: Run,
  table: Table,
  move: NonNullable<Case['move']>,
): Promise<void> {
  const { host, api, created } = table;
  const spectator = api.session(created.id, created.invites.spectator);
  const step = (name: string, work: () => Promise<unknown>) =>
    run.step(name, () => work().finally(() => table.catchUp()));
  const read = async (response: Promise<Response>) =>
    megabytes((await (await response).blob()).size);

  const character = (await table.characters()).at(-1) ?? '';
  let entry = '';
  let file = new Blob([]);

  await step(`sync of ${table.seats.length} seats`, () => table.connect());
  await step('move', async () => {
    entry = (await table.rule(move(character))).feed.at(-1)?.id ?? '';
  });
  await step('undo', () => table.rule({ type: 'rewind.undo' }));
  await step('feed', () => read(host.fetch('/feed', { query: { limit: MOST.feedPage } })));
  await step('view', () => read(host.fetch('/view')));
  await step('replay', () => read(host.fetch('/replay', { query: { moment: entry } })));
  await step('take-out of a name', async () => {
    const { words } = entryWords.parse(await host.json(`/feed/${entry}/words`));
    const name = words.find(({ kind }) => kind === 'name');
    ok(name, 'The move shows no name.');
    await table.send({ type: 'entry.remove', entry, words: [name.place] });
  });
  await step('export for a spectator', () => read(spectator.fetch('/export')));
  await step('export', async () => megabytes((file = await host.export()).size));

  const { game } = await table.view();
  await step('import', async () => {
    const { id, token } = await api.import(file);
    const copy = api.session<SessionView>(id, token);
    deepStrictEqual((await copy.view()).view.game, game, 'The import differs.');
  });

  await run.restart();
  await step('reconnect after a restart', () => table.connect());
  deepStrictEqual((await table.view()).game, game, 'The restart has changed the game.');
}
