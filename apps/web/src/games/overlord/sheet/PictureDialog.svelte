<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Sheet } from '@roundkeeper/rules/games/overlord';
  import { onDestroy } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { saveFile } from '../../../ui/files.ts';
  import Loading from '../../../ui/Loading.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { Task } from '../../../ui/task.svelte.ts';
  import { useOverlord } from '../table.ts';
  import { pictureOf } from './picture.ts';

  let { sheet, onclose }: { sheet: Sheet; onclose: () => void } = $props();

  const table = useOverlord();
  const drawing = new Task();
  let picture = $state.raw<{ png: Blob; url: string }>();

  void drawing.run(async () => {
    const { portrait } = sheet;
    const isShown = portrait !== undefined && !table.settings.removedPictures.includes(portrait);
    const png = await pictureOf(sheet, isShown ? await table.api.picture(portrait) : undefined);
    picture = { png, url: URL.createObjectURL(png) };
  });
  onDestroy(() => picture && URL.revokeObjectURL(picture.url));

  // The picture is ready before the tap, since a browser may block a download that starts later.
  const save = () => picture && saveFile(`${sheet.name}.png`, picture.png, 'image/png');
</script>

<Dialog title="A picture to share" {onclose}>
  {#if picture}
    <img src={picture.url} alt="{sheet.name}'s sheet" />
  {:else if drawing.busy}
    <Loading />
  {/if}
  <Problem text={drawing.problem} />
  {#snippet footer()}
    <button type="button" class="btn primary" disabled={!picture} onclick={save}>
      <Download /> Save the picture
    </button>
  {/snippet}
</Dialog>

<style>
  img {
    width: 100%;
    border-radius: var(--radius-sm);
  }
</style>
