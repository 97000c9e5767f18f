<script lang="ts">
  import { AYM_LIMITS } from '@roundkeeper/rules/games/aym';
  import AwardDialog from '../../../campaign/AwardDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<AwardDialog
  unit="point"
  usual={50}
  step={10}
  most={AYM_LIMITS.pointsInStat}
  tally="awarded so far"
  {onclose}
>
  Ten points buy a die, and every thousand spent is a level.
</AwardDialog>
