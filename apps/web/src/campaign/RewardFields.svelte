<!-- @component The items and coins of a reward, for a form. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import { CAMPAIGN_LIMITS, type Reward } from '@roundkeeper/rules/campaign';
  import RemoveButton from '../ui/RemoveButton.svelte';
  import Stepper from '../ui/Stepper.svelte';

  let { reward = $bindable() }: { reward: Reward } = $props();
</script>

{#each reward.items as item, index (item)}
  {const label = $derived(`Item ${index + 1}`)}
  <div class="item">
    <input
      aria-label={label}
      placeholder="Healing draught"
      maxlength={LIMITS.name}
      required={Boolean(item.note)}
      bind:value={item.name}
    />
    <RemoveButton name={item.name || label} onclick={() => reward.items.splice(index, 1)} />
    <div class="row nowrap">
      <input
        class="grow"
        aria-label="{label}: note"
        placeholder="A note"
        maxlength={LIMITS.line}
        bind:value={item.note}
      />
      <Stepper
        hideLabel
        label="{label}: count"
        min={1}
        max={CAMPAIGN_LIMITS.itemCount}
        bind:value={item.count}
      />
    </div>
  </div>
{/each}
<div class="row spread">
  <button
    type="button"
    class="btn small"
    disabled={reward.items.length >= CAMPAIGN_LIMITS.rewardItems}
    onclick={() => reward.items.push({ name: '', count: 1, note: '' })}
  >
    <Plus /> Add an item
  </button>
  <Stepper label="Coins" step={10} max={CAMPAIGN_LIMITS.coins} bind:value={reward.coins} />
</div>

<style>
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);

    .row {
      grid-column: 1 / -1;
    }
  }
</style>
