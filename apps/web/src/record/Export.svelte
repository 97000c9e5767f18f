<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { saveFile } from '../ui/files.ts';
  import Loading from '../ui/Loading.svelte';
  import { attempt, toast } from '../ui/toast.svelte.ts';
  import { revealSeeds } from './reveal.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  let busy = $state(false);

  async function record() {
    // The record is worth having even from a server whose disk is too full to store a reveal.
    await revealSeeds(table).catch(() => toast('The latest rolls cannot be checked in this file.'));
    return table.api.export();
  }

  async function transcript() {
    return (await table.api.fetch('/feed.md')).blob();
  }

  async function save(extension: string, fetchFile: () => Promise<Blob>) {
    if (busy) return;
    busy = true;
    const file = await attempt(fetchFile);
    busy = false;
    if (file) saveFile(`${table.settings.name}.${extension}`, file, file.type);
  }
</script>

<Dialog title="Export" {onclose}>
  <button type="button" class="card" onclick={() => save('roundkeeper.json', record)}>
    <Archive />
    {#if table.holdsKeys}
      <b>Save the whole session</b>
      <small class="muted">
        Every move and picture, and the GM’s secrets too. Import it on the home page of any
        Roundkeeper to play on under new links.
      </small>
    {:else}
      <b>Save what you have seen</b>
      <small class="muted">
        Your view, feed and pictures, with all that it takes to check the dice later. Only the
        host’s file can be imported.
      </small>
    {/if}
  </button>

  <button type="button" class="card" onclick={() => save('md', transcript)}>
    <ScrollText />
    <b>Save the feed as Markdown</b>
    <small class="muted">
      For reading, or for a wiki. It has all that you can see, whispers and secret rolls included.
    </small>
  </button>

  {#if busy}<Loading text="Gathering it all…" />{/if}
  <small class="muted">Neither file holds a link or a key to this table.</small>
</Dialog>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
  }

  button > :global(svg) {
    grid-row: span 2;
    width: 2rem;
    height: 2rem;
    color: var(--accent);
  }
</style>
