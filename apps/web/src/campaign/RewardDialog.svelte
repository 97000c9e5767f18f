<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { Reward } from '@roundkeeper/rules/campaign';
  import Dialog from '../ui/Dialog.svelte';
  import { enterMovesOn } from '../ui/enter.ts';
  import { RequestDraft } from '../ui/request.svelte.ts';
  import Select from '../ui/Select.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { filledIn } from './filled-in.ts';
  import RewardFields from './RewardFields.svelte';
  import { partyAt, useCampaign } from './table.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useCampaign();
  const form = $props.id();
  const sending = new Task();
  const blank: Reward = { items: [{ name: '', count: 1, note: '' }], coins: 0 };
  const request = new RequestDraft(table, 'reward', blank);
  const { draft } = request;
  let to = $state<Id | null>(null);

  const recipients = $derived([
    { value: null, label: 'The party stash' },
    ...partyAt(table).map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const reward = $derived(filledIn(draft.value));

  const onsubmit = sending.submit(async () => {
    const command = { type: 'reward.give', to: to ?? undefined, ...reward };
    if (await request.send(() => table.send(command))) onclose();
  });
</script>

<Dialog title="Give a reward" {onclose}>
  <form id={form} class="stack" {onsubmit} {@attach enterMovesOn}>
    <RewardFields bind:reward={draft.value} />
    <Select label="For" options={recipients} bind:value={to} />
  </form>
  {#snippet footer()}
    <button {form} class="btn primary" disabled={!reward}>
      {table.viewer.gm ? 'Give it' : 'Call a vote'}
    </button>
  {/snippet}
</Dialog>
