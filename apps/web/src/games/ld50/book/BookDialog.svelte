<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import Lazy from '../../../ui/Lazy.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="The story so far" wide {onclose}>
  <Lazy load={() => import('./Book.svelte')}>
    {#snippet children(Book)}<Book />{/snippet}
  </Lazy>
</Dialog>
