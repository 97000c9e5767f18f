<script lang="ts">
  import CallDialog from '../../../campaign/CallDialog.svelte';
  import CheckTerms from './CheckTerms.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let terms = $state({});
</script>

<CallDialog {terms} {onclose}><CheckTerms bind:terms /></CallDialog>
