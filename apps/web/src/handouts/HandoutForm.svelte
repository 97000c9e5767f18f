<script lang="ts" module>
  export interface HandoutDraft {
    title: string;
    text: string;
    picture?: Id;
    toAll: boolean;
    readers: Id[];
  }
</script>

<script lang="ts">
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import PictureUpload from '../table/PictureUpload.svelte';
  import type { Draft } from '../ui/draft.svelte.ts';
  import DraftNotice from '../ui/DraftNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte.ts';

  const LONGEST_SIDE = 1_600;
  const AUDIENCES = [
    { value: true, label: 'Everybody' },
    { value: false, label: 'Some players' },
  ];

  let { draft, ondone }: { draft: Draft<HandoutDraft>; ondone: () => void } = $props();

  const table = useTable();
  const task = new Task();
  const handout = $derived(draft.value);
  const players = $derived(Object.values(table.seats).filter(({ gm }) => !gm));
  const readers = $derived(handout.readers.filter((seat) => players.some(({ id }) => id === seat)));

  async function give() {
    const { title, text, picture, toAll } = handout;
    const to = toAll ? 'all' : readers;
    if (!(await table.send({ type: 'handout.give', title, text, picture, to }))) return;

    draft.clear();
    ondone();
  }
</script>

<form class="stack" onsubmit={task.submit(give)}>
  <DraftNotice {draft} />
  <Field label="Title">
    <input
      bind:value={handout.title}
      required
      maxlength={LIMITS.name}
      {@attach (input) => input.focus()}
    />
  </Field>
  <Field label="Text">
    <textarea bind:value={handout.text} rows="5" maxlength={LIMITS.document}></textarea>
  </Field>
  {#if handout.picture}
    <img src={table.pictureUrl(handout.picture)} alt="Preview" />
    <button type="button" class="btn" onclick={() => (handout.picture = undefined)}>
      Remove the picture
    </button>
  {:else}
    <PictureUpload
      label="Add a picture"
      longest={LONGEST_SIDE}
      onupload={(id) => (handout.picture = id)}
    />
  {/if}

  {#if !handout.toAll || (table.viewer.gm && players.length > 0)}
    <Segmented label="Who gets it" options={AUDIENCES} bind:value={handout.toAll} />
    {#each handout.toAll ? [] : players as { id, name } (id)}
      <label class="row nowrap">
        <input type="checkbox" value={id} bind:group={handout.readers} />{name}
      </label>
    {/each}
  {/if}

  <div class="row spread">
    <button type="button" class="btn ghost" onclick={ondone}>Not now</button>
    <button class="btn primary" disabled={task.busy || (!handout.toAll && readers.length === 0)}>
      Hand it out
    </button>
  </div>
</form>

<style>
  img {
    max-height: 12rem;
    object-fit: contain;
  }

  label {
    min-height: 2rem;
  }
</style>
