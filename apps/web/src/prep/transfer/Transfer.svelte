<!-- @component Foes and encounters on their way in or out: by file, or from another table. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { counted } from '@roundkeeper/rules';
  import type { Prepared } from '@roundkeeper/rules/encounter';
  import { readShelfFile, writeCsv, type Reading } from '@roundkeeper/rules/prep';
  import type { KnownSeat } from '../../app/known-seats.ts';
  import { server } from '../../app/server.ts';
  import { openFile, saveFile } from '../../ui/files.ts';
  import Problem from '../../ui/Problem.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { when } from '../../ui/time.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import { inventory } from '../wording.ts';
  import { useWorkshop } from '../workshop.svelte.ts';
  import { otherTables, readTable } from './other-tables.ts';
  import { inFile, writeWithPortraits, type PictureSource } from './portraits.ts';
  import Preview from './Preview.svelte';

  const { arena, kit, game, shelf } = useWorkshop();
  const task = new Task();

  let arrival = $state.raw<{ source: string; reading: Reading; portraits: PictureSource }>();

  const tables = $derived(otherTables(game, arena.table.api.id));
  const isEmpty = $derived(shelf.items.length === 0);

  async function choose() {
    const file = await openFile('.csv,.tsv,.txt,.json');
    if (!file) return;
    await task.run(async () => {
      const reading = await readShelfFile(file, game, kit);
      arrival = { source: file.name, reading, portraits: inFile(reading.pictures) };
    });
  }

  async function copy(seat: KnownSeat) {
    const there = server.session(seat.session, seat.token);
    const reading = await readTable(seat, kit);
    arrival = { source: seat.title, reading, portraits: (id) => there.picture(id) };
  }

  async function saveJson() {
    const { text, missing } = await writeWithPortraits(shelf.items, game, arena.table.api);
    saveFile(`${game}-bestiary.json`, text);
    if (missing > 0) toast(`The file has no room for ${counted(missing, 'portrait')}.`, 'warn');
  }

  function saveCsv(name: string, items: Prepared[]) {
    saveFile(`${game}-${name}.csv`, writeCsv(items, kit), 'text/csv');
  }

  function saveTemplate() {
    // Its cells alone tell the whole of this foe, so that any of them can be typed over.
    const sample = kit.foe(Math.ceil(kit.maxLevel / 10), kit.archetypes[0]?.id ?? '');
    const sheet = kit.sheet.parse(kit.fromCells(kit.toCells(sample)));
    saveCsv('template', [
      { kind: 'foe', sheet },
      { kind: 'encounter', name: 'Ambush at the ford', foes: [{ sheet, count: 3, hidden: true }] },
    ]);
  }
</script>

<div class="grid">
  <section class="card stack">
    <h3>Import</h3>
    <small class="muted grow">
      A spreadsheet saved as CSV, or JSON. You see what is in it before anything is added.
    </small>
    <button type="button" class="btn primary" onclick={choose}><Upload /> Choose a file</button>
    <button type="button" class="btn" onclick={saveTemplate}><Download /> Get a template</button>
  </section>

  <section class="card stack">
    <h3>Export</h3>
    <small class="muted grow">
      You have {inventory(shelf.items)} to export. Only JSON holds their portraits.
    </small>
    <button
      type="button"
      class="btn"
      disabled={isEmpty}
      onclick={() => saveCsv('bestiary', shelf.items)}
    >
      <Download /> Save as CSV
    </button>
    <button
      type="button"
      class="btn"
      disabled={isEmpty || task.busy}
      onclick={() => task.run(saveJson)}
    >
      <Download /> Save as JSON
    </button>
  </section>

  <section class="card stack">
    <h3>Copy from a table</h3>
    <small class="muted">
      {tables.length > 0
        ? 'Bring what you prepared at another table.'
        : 'This browser knows no other table of this game.'}
    </small>
    {#each tables as seat (seat.token)}
      <button
        type="button"
        class="btn"
        disabled={task.busy}
        onclick={() => task.run(() => copy(seat))}
      >
        <Copy /> <span class="truncate">{seat.title}</span>
        <span class="muted">{when(seat.visitedAt)}</span>
      </button>
    {/each}
  </section>
</div>
<Problem text={task.problem} />

{#if arrival}<Preview {...arrival} onclose={() => (arrival = undefined)} />{/if}

<style>
  .card {
    box-shadow: none;
  }
</style>
