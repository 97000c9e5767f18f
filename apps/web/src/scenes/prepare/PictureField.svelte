<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { useTable } from '../../table/context.ts';
  import PictureUpload from '../../table/PictureUpload.svelte';

  let {
    picture = $bindable(),
    noun,
    longest,
  }: { picture?: Id; noun: string; longest?: number } = $props();

  const table = useTable();
</script>

<div class="row">
  {#if picture}
    <img src={table.pictureUrl(picture)} alt="The {noun}" />
    <button type="button" class="btn" onclick={() => (picture = undefined)}>
      Remove the {noun}
    </button>
  {:else}
    <PictureUpload label="Add a {noun}" {longest} onupload={(id) => (picture = id)} />
  {/if}
</div>

<style>
  img {
    max-height: 5rem;
    border-radius: var(--radius-sm);
  }
</style>
