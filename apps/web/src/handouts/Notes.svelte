<script lang="ts">
  import { useTable } from '../table/context.ts';
  import { OpenDocument } from '../table/open-document.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import NotesEditor from './NotesEditor.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const stored = new OpenDocument(useTable(), 'notes');
  let editor = $state<{ save(): Promise<void> }>();

  function close() {
    void editor?.save();
    onclose();
  }
</script>

<Dialog title="GM notes" wide onclose={close}>
  {#if stored.isLoading}
    <Loading />
  {:else}
    <NotesEditor {stored} bind:this={editor} />
  {/if}
</Dialog>
