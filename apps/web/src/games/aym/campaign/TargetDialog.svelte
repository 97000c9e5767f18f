<script lang="ts">
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import CallDialog from '../../../campaign/CallDialog.svelte';
  import { useTable } from '../../../table/context.ts';
  import CheckTerms from './CheckTerms.svelte';
  import { USUAL_TERMS } from './usual-terms.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable<Aym>();
  let terms = $state({ target: (table.view.challenge ?? USUAL_TERMS).target });
</script>

<CallDialog {terms} {onclose}><CheckTerms bind:terms /></CallDialog>
