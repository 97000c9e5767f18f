<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { Snippet } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { enterMovesOn } from '../ui/enter.ts';
  import Field from '../ui/Field.svelte';
  import { RequestDraft } from '../ui/request.svelte.ts';
  import { Task } from '../ui/task.svelte.ts';
  import { useCampaign } from './table.ts';

  interface Props {
    /** What is rolled and how hard it is, as the game's `check.set` takes them. */
    terms: object;
    onclose: () => void;
    /** The fields for those. */
    children: Snippet;
  }

  let { terms, onclose, children }: Props = $props();

  const table = useCampaign();
  const form = $props.id();
  const sending = new Task();
  const request = new RequestDraft(table, 'task', '');
  const task = request.draft;

  const onsubmit = sending.submit(async () => {
    const challenge = { task: task.value, ...terms };
    if (await request.send(() => table.send({ type: 'check.set', challenge }))) onclose();
  });
</script>

<Dialog title="Call for a check" {onclose}>
  <form id={form} class="stack" {onsubmit} {@attach enterMovesOn}>
    <Field label="The task">
      <input bind:value={task.value} maxlength={LIMITS.line} placeholder="Climb the clock tower" />
    </Field>
    {@render children()}
  </form>
  {#snippet footer()}
    <button {form} class="btn primary">Call for it</button>
  {/snippet}
</Dialog>
