<!-- @component Asks before something that cannot be taken back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onconfirm, onclose, children }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  {#snippet footer()}
    <button type="button" class="btn ghost" onclick={onclose}>Cancel</button>
    <button type="button" class="btn primary danger" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
