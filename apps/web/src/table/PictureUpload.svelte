<!-- @component Picks a picture, shrinks it, uploads it and hands back its id. Its form waits for that. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import type { Id } from '@roundkeeper/protocol';
  import { openFile } from '../ui/files.ts';
  import { PICTURE_TYPES, shrink } from '../ui/shrink.ts';
  import { attempt } from '../ui/toast.svelte.ts';
  import { refuses } from '../ui/validity.ts';
  import { useTable } from './context.ts';

  interface Props {
    label?: string;
    /** The longer side, in pixels. The default suits a portrait. */
    longest?: number;
    onupload: (picture: Id) => void;
  }

  let { label = 'Choose a picture', longest = 384, onupload }: Props = $props();

  const table = useTable();
  let busy = $state(false);

  async function choose() {
    const file = await openFile(PICTURE_TYPES);
    if (!file) return;

    busy = true;
    const uploaded = await attempt(async () => table.api.upload(await shrink(file, longest)));
    busy = false;
    if (uploaded) onupload(uploaded.id);
  }
</script>

<span class="upload">
  <button type="button" class="btn" disabled={busy} onclick={choose}>
    <ImagePlus />{busy ? 'Uploading…' : label}
  </button>
  {#if busy}
    <input
      class="sr-only"
      aria-label="Upload"
      tabindex="-1"
      inputmode="none"
      {@attach refuses('The picture is still on its way.')}
    />
  {/if}
</span>

<style>
  .upload {
    position: relative;
    display: grid;
  }

  /* The browser points its message at this field. */
  input {
    inset: auto auto 0 50%;
  }
</style>
