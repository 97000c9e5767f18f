<script lang="ts">
  import { OVERLORD_LIMITS } from '@roundkeeper/rules/games/overlord';
  import AwardDialog from '../../../campaign/AwardDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<AwardDialog
  unit="level"
  usual={1}
  step={1}
  most={OVERLORD_LIMITS.sheetNumber}
  tally="still to spend"
  {onclose}
>
  Each player puts the levels into classes, and each level brings six stat points.
</AwardDialog>
