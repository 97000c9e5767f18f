<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    ACTIVE_STATS,
    OVERLORD_LIMITS,
    STAT_NAMES,
    type Sheet,
  } from '@roundkeeper/rules/games/overlord';
  import RemoveButton from '../../../ui/RemoveButton.svelte';

  let { sheet = $bindable() }: { sheet: Sheet } = $props();
</script>

<h3 class="eyebrow">Gear</h3>
<p class="muted">
  <small>
    Gear adds 5 to a stat that you roll on, and to its damage. An item that names the stat counts by
    itself, and you can claim any item for a roll that it would help. It does not stack, and soaks
    up no damage.
  </small>
</p>
{#each sheet.gear as item, index (item)}
  <div class="row nowrap">
    <input
      class="grow"
      aria-label="Gear {index + 1}"
      placeholder="Name"
      maxlength={LIMITS.name}
      bind:value={item.name}
    />
    <select
      aria-label="Gear {index + 1} helps"
      bind:value={() => item.stat ?? null, (stat) => (item.stat = stat ?? undefined)}
    >
      <option value={null}>When claimed</option>
      {#each ACTIVE_STATS as stat (stat)}<option value={stat}>{STAT_NAMES[stat]}</option>{/each}
    </select>
    <RemoveButton name={item.name || 'this gear'} onclick={() => sheet.gear.splice(index, 1)} />
  </div>
{/each}
<div class="row">
  <button
    type="button"
    class="btn small"
    disabled={sheet.gear.length >= OVERLORD_LIMITS.sheetRows}
    onclick={() => sheet.gear.push({ name: '' })}
  >
    <Plus /> Add gear
  </button>
</div>

<style>
  select {
    width: auto;
  }
</style>
