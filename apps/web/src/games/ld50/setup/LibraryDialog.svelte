<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import Lazy from '../../../ui/Lazy.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Begin a story" wide {onclose}>
  <Lazy load={() => import('./Library.svelte')}>
    {#snippet children(Library)}<Library ondone={onclose} />{/snippet}
  </Lazy>
</Dialog>
