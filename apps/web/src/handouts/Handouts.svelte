<script lang="ts">
  import FileImage from '@lucide/svelte/icons/file-image';
  import Plus from '@lucide/svelte/icons/plus';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import Handout from './Handout.svelte';
  import HandoutForm, { type HandoutDraft } from './HandoutForm.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const handouts = $derived(Object.values(table.settings.handouts).reverse());
  const draft = table.draft<HandoutDraft>('handout', {
    title: '',
    text: '',
    toAll: true,
    readers: [],
  });
  let writing = $state(table.mayRule && draft.changed);
</script>

<Dialog title="Handouts" {onclose}>
  {#if writing}
    <HandoutForm {draft} ondone={() => (writing = false)} />
  {:else}
    {#if table.mayRule}
      <button type="button" class="btn primary" onclick={() => (writing = true)}>
        <Plus />{draft.changed ? 'Finish your handout' : 'New handout'}
      </button>
    {/if}
    {#each handouts as handout (handout.id)}
      <Handout {handout} />
    {:else}
      <Empty
        icon={FileImage}
        title="No handouts yet"
        text="Letters, maps and clues that are handed out stay here."
      />
    {/each}
  {/if}
</Dialog>
