<!-- @component Uses, drops or hands on some of one stack. -->
<script lang="ts">
  import type { LootCommand, Stack } from '@roundkeeper/rules/campaign';
  import Stepper from '../ui/Stepper.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { fieldsAreValid } from '../ui/validity.ts';
  import { partyAt, useCampaign } from './table.ts';

  let { stack, ondone }: { stack: Stack; ondone: () => void } = $props();

  const table = useCampaign();
  const sending = new Task();
  let fields = $state<HTMLElement | null>(null);
  let wanted = $state(1);

  const count = $derived(stack.count > 1 ? wanted : 1);
  const portion = $derived({ stack: stack.id, count });
  const others = $derived(partyAt(table).filter(({ id }) => id !== stack.holder));

  function send(command: LootCommand) {
    if (!fieldsAreValid(fields)) return;
    void sending.run(async () => (await table.send(command)) && ondone());
  }
</script>

{#snippet action(label: string, command: LootCommand, look = '')}
  <button type="button" class="btn small {look}" onclick={() => send(command)}>{label}</button>
{/snippet}

<div class="stack" bind:this={fields}>
  {#if stack.count > 1}
    <div class="row">
      <Stepper label="How many" min={1} max={stack.count} bind:value={wanted} />
      <button type="button" class="btn ghost small" onclick={() => (wanted = stack.count)}>
        All
      </button>
    </div>
  {/if}
  <div class="row">
    {@render action(stack.name ? 'Use' : 'Spend', { type: 'loot.use', ...portion }, 'primary')}
    {#each others as { id, name, owner } (id)}
      {const verb = $derived(!stack.holder && owner === table.viewer.seat ? 'Take for' : 'Give to')}
      {@render action(`${verb} ${name}`, { type: 'loot.move', ...portion, to: id })}
    {/each}
    {#if stack.holder}{@render action('Put in the stash', { type: 'loot.move', ...portion })}{/if}
    {@render action('Drop', { type: 'loot.drop', ...portion }, 'danger')}
  </div>
</div>

<style>
  .stack {
    --gap: var(--space-2);

    padding: 0 var(--space-3) var(--space-3);
  }
</style>
