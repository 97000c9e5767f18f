<script lang="ts">
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import PictureUpload from '../table/PictureUpload.svelte';
  import Field from '../ui/Field.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte.ts';

  const LONGEST_SIDE = 1_600;
  const AUDIENCES = [
    { value: true, label: 'Everybody' },
    { value: false, label: 'Some players' },
  ];

  let { ondone }: { ondone: () => void } = $props();

  const table = useTable();
  const task = new Task();
  const players = $derived(Object.values(table.seats).filter(({ gm }) => !gm));
  let title = $state('');
  let text = $state('');
  let picture = $state<Id>();
  let toAll = $state(true);
  let readers = $state<Id[]>([]);

  async function give() {
    const to = toAll ? 'all' : readers;
    if (await table.send({ type: 'handout.give', title, text, picture, to })) ondone();
  }
</script>

<form class="stack" data-unsaved={title !== '' || text !== ''} onsubmit={task.submit(give)}>
  <Field label="Title">
    <input bind:value={title} required maxlength={LIMITS.name} {@attach (input) => input.focus()} />
  </Field>
  <Field label="Text">
    <textarea bind:value={text} rows="5" maxlength={LIMITS.document}></textarea>
  </Field>
  {#if picture}
    <img src={table.pictureUrl(picture)} alt="Preview" />
    <button type="button" class="btn" onclick={() => (picture = undefined)}>
      Remove the picture
    </button>
  {:else}
    <PictureUpload label="Add a picture" longest={LONGEST_SIDE} onupload={(id) => (picture = id)} />
  {/if}

  {#if table.viewer.gm && players.length > 0}
    <Segmented label="Who gets it" options={AUDIENCES} bind:value={toAll} />
    {#each toAll ? [] : players as { id, name } (id)}
      <label class="row nowrap">
        <input type="checkbox" value={id} bind:group={readers} />{name}
      </label>
    {/each}
  {/if}

  <div class="row spread">
    <button type="button" class="btn ghost" onclick={ondone}>Cancel</button>
    <button class="btn primary" disabled={task.busy || (!toAll && readers.length === 0)}>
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
