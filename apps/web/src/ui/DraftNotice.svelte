<!-- @component
Says that a form has come back with unsaved work, and offers to drop it. A dialog around it asks
before it closes on that work, and drops it only if it is told to.
-->
<script lang="ts">
  import { unsavedInDialog, type Unsaved } from './dialog-context.ts';

  let { draft }: { draft: Unsaved & { restored: boolean } } = $props();
  const unsaved = unsavedInDialog();

  $effect(() => {
    const shown = draft;
    unsaved?.add(shown);
    return () => unsaved?.delete(shown);
  });
</script>

{#if draft.restored && draft.changed}
  <div class="notice info row nowrap" role="status">
    <p class="grow">Your unsaved work is back.</p>
    <button type="button" class="btn small" onclick={() => draft.clear()}>Discard it</button>
  </div>
{/if}
