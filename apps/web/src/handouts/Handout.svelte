<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { handoutDocument } from '@roundkeeper/protocol';
  import type { HandoutView } from '@roundkeeper/rules/table';
  import { untrack } from 'svelte';
  import TakeOut from '../feed/TakeOut.svelte';
  import { useTable } from '../table/context.ts';
  import { OpenDocument } from '../table/open-document.svelte.ts';

  let { handout }: { handout: HandoutView } = $props();

  const table = useTable();
  const picture = $derived(table.pictureUrl(handout.picture));
  const stored = new OpenDocument(table, handoutDocument(untrack(() => handout.id)));
  // A look through another seat comes over HTTP, with the text in it.
  const text = $derived(stored.text ?? handout.text);
  let removing = $state(false);
</script>

<article class="card stack" aria-label={handout.title}>
  <div class="row nowrap">
    <h3 class="grow">{handout.title}</h3>
    {#if table.holdsKeys}
      <button
        type="button"
        class="btn ghost icon small"
        aria-label="Take out {handout.title}"
        onclick={() => (removing = true)}
      >
        <Trash2 />
      </button>
    {/if}
  </div>
  {#if Array.isArray(handout.to)}
    <p>
      <span class="chip secret">
        Only for {handout.to.map((seat) => table.seats[seat]?.name ?? 'a removed seat').join(', ')}
      </span>
    </p>
  {/if}
  {#if picture}
    <a href={picture} target="_blank" title="Open at full size">
      <img src={picture} alt={handout.title} />
    </a>
  {/if}
  {#if text}<p class="text" dir="auto">{text}</p>{/if}
</article>

{#if removing}<TakeOut entry={handout.key} onclose={() => (removing = false)} />{/if}

<style>
  article {
    background: var(--raised);
  }

  img {
    display: block;
    margin: auto;
    border-radius: var(--radius-sm);
  }

  .text {
    white-space: pre-wrap;
  }
</style>
