<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { Aym } from '@roundkeeper/rules/aym';
  import { useTable } from '../../../table/context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable<Aym>();
  let task = $state('');
  let target = $state(table.view.challenge?.target ?? 12);

  async function call() {
    if (await table.send({ type: 'check.set', challenge: { task, target } })) onclose();
  }
</script>

<Dialog title="Call for a check" {onclose}>
  <Field label="The task">
    <input bind:value={task} maxlength={LIMITS.line} placeholder="Climb the clock tower" />
  </Field>
  <Stepper label="Target" max={LIMITS.pointsInStat} bind:value={target} />
  <p class="muted">
    A check succeeds if it reaches the target. A die adds 4 on average, so three dice and five ranks
    come to about 17. With no target set, each check is judged after it is rolled.
  </p>
  {#snippet footer()}
    <button type="button" class="btn primary" onclick={call}>Call for it</button>
  {/snippet}
</Dialog>
