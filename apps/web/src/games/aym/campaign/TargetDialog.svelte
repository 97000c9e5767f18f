<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { AYM_LIMITS, type Aym, type Command } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import { RequestDraft } from '../../../ui/request.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { enterMovesOn } from '../../../ui/enter.ts';
  import Field from '../../../ui/Field.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable<Aym>();
  const form = $props.id();
  const request = new RequestDraft(table, 'task', '');
  const task = request.draft;
  let target = $state(table.view.challenge?.target ?? 12);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const command: Command = { type: 'check.set', challenge: { task: task.value, target } };
    if (await request.send(() => table.send(command))) onclose();
  }
</script>

<Dialog title="Call for a check" {onclose}>
  <form id={form} class="stack" {onsubmit} {@attach enterMovesOn}>
    <Field label="The task">
      <input bind:value={task.value} maxlength={LIMITS.line} placeholder="Climb the clock tower" />
    </Field>
    <Stepper label="Target" max={AYM_LIMITS.pointsInStat} bind:value={target} />
  </form>
  <p class="muted">
    A check succeeds if it reaches the target. A die adds 4 on average, so three dice and five ranks
    come to about 17. With no target set, each check is judged after it is rolled.
  </p>
  {#snippet footer()}
    <button {form} class="btn primary">Call for it</button>
  {/snippet}
</Dialog>
