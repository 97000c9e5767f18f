<!-- @component Takes the host's link, in a browser that was not opened by it. -->
<script lang="ts">
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { hostApi } from './host-api.ts';
  import { keyIn } from './host-key.ts';

  let { action, onsignin }: { action: string; onsignin: () => Promise<void> } = $props();

  const task = new Task();
  let pasted = $state('');

  async function signIn() {
    await hostApi.signIn(keyIn(pasted.trim()));
    await onsignin();
  }
</script>

<form class="stack" onsubmit={task.submit(signIn)}>
  <Field
    label="Host’s link"
    help="Roundkeeper prints it in the window where it runs. “roundkeeper host” prints it again."
  >
    <input type="password" autocomplete="off" required bind:value={pasted} />
  </Field>
  <Problem text={task.problem} />
  <button class="btn primary" disabled={task.busy}>{action}</button>
</form>
