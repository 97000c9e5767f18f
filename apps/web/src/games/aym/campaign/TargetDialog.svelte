<script lang="ts">
  import { AYM_LIMITS, type Aym } from '@roundkeeper/rules/games/aym';
  import CallDialog from '../../../campaign/CallDialog.svelte';
  import { useTable } from '../../../table/context.ts';
  import Stepper from '../../../ui/Stepper.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable<Aym>();
  let target = $state(table.view.challenge?.target ?? 12);
</script>

<CallDialog terms={{ target }} {onclose}>
  <Stepper label="Target" max={AYM_LIMITS.pointsInStat} bind:value={target} />
  <p class="muted">
    A check succeeds if it reaches the target. A die adds 4 on average, so three dice and five ranks
    come to about 17. With no target set, each check is judged after it is rolled.
  </p>
</CallDialog>
