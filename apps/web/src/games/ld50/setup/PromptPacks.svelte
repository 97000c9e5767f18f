<!-- @component Fills the prompts' box from a pack or a file, and saves it as one. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { openFile, saveFile } from '../../../ui/files.ts';
  import { attempt } from '../../../ui/toast.svelte.ts';
  import { PACKS, type Pack } from '../packs/index.ts';
  import { readPack, writePack } from '../packs/pack-file.ts';

  let { text = $bindable(), onloaded }: { text: string; onloaded: () => void } = $props();

  /** What was last put in the box. */
  let source = $state<{ name: string; text: string }>();
  const name = $derived(source?.text === text ? source.name : undefined);

  async function fill(name: string, read: () => Promise<string>) {
    const list = await attempt(read);
    if (list === undefined) return;

    text = list;
    source = { name, text };
    onloaded();
  }

  const choose = (pack: Pack) => fill(pack.name, async () => (await pack.load()).default);

  async function load() {
    const file = await openFile('.txt,.md,.csv,text/plain');
    if (file) await fill(file.name.replace(/\.\w+$/, ''), () => readPack(file));
  }

  function save() {
    return attempt(async () => saveFile(`${name ?? 'Prompts'}.txt`, writePack(text), 'text/plain'));
  }
</script>

<fieldset class="stack">
  <legend>Prompt packs <span class="muted">a hundred words each</span></legend>
  <div class="row">
    {#each PACKS as pack (pack.name)}
      <button type="button" class="btn small" onclick={() => choose(pack)}>{pack.name}</button>
    {/each}
  </div>
  <div class="row">
    <button type="button" class="btn small ghost" onclick={load}><Upload /> Load a list</button>
    <button type="button" class="btn small ghost" onclick={save}>
      <Download /> Save this list
    </button>
  </div>
  <div role="status">
    {#if name}
      <p class="notice row spread">
        <span>{name} is in the box below.</span>
        <button class="btn small primary">Use these prompts</button>
      </p>
    {/if}
  </div>
</fieldset>

<style>
  fieldset {
    --gap: var(--space-2);
  }

  legend {
    margin-bottom: var(--space-1);
  }
</style>
