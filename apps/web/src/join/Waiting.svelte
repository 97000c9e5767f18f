<!-- @component The wait for a seat that has been asked for. -->
<script lang="ts">
  import type { SessionInfo } from '@roundkeeper/protocol';
  import { go } from '../app/address.svelte.ts';
  import CardPage from '../app/CardPage.svelte';
  import { keyLink } from '../app/links.ts';
  import { server } from '../app/server.ts';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { forgetRequest, lastRequest } from './requests.ts';

  let { info, token }: { info: SessionInfo; token: string } = $props();

  const task = new Task();
  const request = $derived(lastRequest(info.id));
  const seat = $derived(info.seats.find(({ id }) => id === request?.seat));
  const asked = $derived(
    seat?.host
      ? 'Let yourself in on the device that has the seat.'
      : 'The GM or host has been asked.',
  );

  async function cancel() {
    const back = request ? keyLink('', info.id, request.invite) : '/';
    await server.session(info.id, token).fetch('/returns', { method: 'DELETE' });
    forgetRequest(info.id);
    go(back);
  }
</script>

<CardPage eyebrow={info.name} title="Waiting to be let back in">
  <Loading text="{asked} This page then opens {seat ? `${seat.name}’s` : 'your'} seat." />
  <Problem text={task.problem} />
  <button type="button" class="btn" disabled={task.busy} onclick={() => task.run(cancel)}>
    Cancel
  </button>
</CardPage>
