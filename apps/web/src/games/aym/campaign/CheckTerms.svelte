<!-- @component The target of a called check. -->
<script lang="ts">
  import { AYM_LIMITS } from '@roundkeeper/rules/games/aym';
  import type { CheckTermsProps } from '../../../fight/screens.ts';
  import Stepper from '../../../ui/Stepper.svelte';

  let { terms = $bindable() }: CheckTermsProps = $props();
</script>

<Stepper
  label="Target"
  max={AYM_LIMITS.pointsInStat}
  bind:value={() => Number(terms['target']), (target) => (terms = { ...terms, target })}
/>
<p class="muted">
  A check succeeds if it reaches the target. A die adds 4 on average, so three dice and five ranks
  come to about 17. With no target set, each check is judged after it is rolled.
</p>
