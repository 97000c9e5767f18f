<!-- @component Loads an adventure from a file or from the server's sample, and saves one. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { counted } from '@roundkeeper/rules';
  import { useTable } from '../../table/context.ts';
  import Field from '../../ui/Field.svelte';
  import { openFile, saveFile } from '../../ui/files.ts';
  import Problem from '../../ui/Problem.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import Picks from './Picks.svelte';

  let { onloaded }: { onloaded: () => void } = $props();

  const table = useTable();
  const [loading, saving] = [new Task(), new Task()];
  const named = ({ id, title }: { id: Id; title: string }) => ({ id, name: title });

  const all = $derived(table.settings.scenes ?? []);
  let title = $state(table.settings.name);
  let scenes = $state((table.settings.scenes ?? []).map(({ id }) => id));
  let pages = $state<Id[]>([]);

  const otherPages = $derived.by(() => {
    const chosen = all.filter(({ id }) => scenes.includes(id));
    const inScenes = new Set(chosen.flatMap(({ handouts }) => handouts));
    return Object.values(table.settings.pages).filter(
      ({ id, kind, author }) =>
        !inScenes.has(id) &&
        kind !== 'recap' &&
        (author === undefined || author === table.viewer.seat),
    );
  });

  async function load(file: Blob) {
    if (file.size > LIMITS.adventureBytes) {
      throw new Error(`This file is larger than ${LIMITS.adventureBytes / 1e6} MB.`);
    }
    const loaded = await table.api.loadAdventure(file);
    toast(`${loaded.title}: ${counted(loaded.scenes, 'scene')} added.`, 'good');
    onloaded();
  }

  async function loadFile() {
    const file = await openFile('.json,application/json');
    if (file) await loading.run(() => load(file));
  }

  const loadSample = () =>
    loading.run(async () => {
      const sample = await table.api.server.fetch(`/api/adventures/${table.screens.game.id}`);
      await load(await sample.blob());
    });

  const save = saving.submit(async () => {
    saveFile(`${title}.adventure.json`, await table.api.saveAdventure({ title, scenes, pages }));
  });
</script>

<section class="stack" aria-label="Load an adventure">
  <p class="muted">
    An adventure brings its scenes, people, handouts and foes. It is added to what you have.
  </p>
  <div class="row">
    <button type="button" class="btn" disabled={loading.busy} onclick={loadFile}>
      <Upload /> Load a file
    </button>
    <button type="button" class="btn" disabled={loading.busy} onclick={loadSample}>
      <BookOpen /> Load the sample
    </button>
  </div>
  <Problem text={loading.problem} />
</section>

{#if all.length > 0}
  <form class="card stack" aria-label="Save an adventure" onsubmit={save}>
    <h3 class="eyebrow">Save yours for another table</h3>
    <Field label="Title"><input bind:value={title} required maxlength={LIMITS.name} /></Field>
    <Picks label="Scenes" options={all.map(named)} bind:picked={scenes} most={LIMITS.scenes} />
    {#if otherPages.length > 0}
      <Picks
        label="Other pages of the journal"
        options={otherPages.map(named)}
        bind:picked={pages}
        most={LIMITS.pagesOfGm}
      />
    {/if}
    <small class="muted">
      The file holds the scenes' handouts, foes and pictures, and your people with their secrets.
    </small>
    <Problem text={saving.problem} />
    <div class="row">
      <button class="btn primary" disabled={saving.busy || scenes.length === 0}>
        <Download /> Save to a file
      </button>
    </div>
  </form>
{/if}
