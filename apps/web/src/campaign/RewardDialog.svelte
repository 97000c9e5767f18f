<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { Reward } from '@roundkeeper/rules/campaign';
  import Dialog from '../ui/Dialog.svelte';
  import { enterMovesOn } from '../ui/enter.ts';
  import { RequestDraft } from '../ui/request.svelte.ts';
  import Select from '../ui/Select.svelte';
  import { Task } from '../ui/task.svelte.ts';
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
  const coins = $derived(draft.value.coins);
  const items = $derived(
    draft.value.items
      .filter(({ name, note }) => name.trim() || note)
      .map(({ name, count, note }) => ({ name, count, note: note || undefined })),
  );

  const onsubmit = sending.submit(async () => {
    const command = { type: 'reward.give', to: to ?? undefined, items, coins };
    if (await request.send(() => table.send(command))) onclose();
  });
</script>

<Dialog title="Give a reward" {onclose}>
  <form id={form} class="stack" {onsubmit} {@attach enterMovesOn}>
    <RewardFields bind:reward={draft.value} />
    <Select label="For" options={recipients} bind:value={to} />
  </form>
  {#snippet footer()}
    <button {form} class="btn primary" disabled={items.length === 0 && coins === 0}>
      {table.viewer.gm ? 'Give it' : 'Call a vote'}
    </button>
  {/snippet}
</Dialog>
