<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { Item } from '@roundkeeper/rules/games/aym';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  const KINDS = [
    { value: 'gear', label: 'Equipment' },
    { value: 'heal', label: 'Heals' },
    { value: 'harm', label: 'Harms' },
  ] as const;

  let { item }: { item: Item } = $props();
</script>

<div class="grid" style:--column="16rem">
  <Segmented label="Kind" options={KINDS} bind:value={item.kind} />
  <Field label="Note"><input bind:value={item.note} maxlength={LIMITS.line} /></Field>
  <Stepper label="How many" bind:value={item.count} />
  {#if item.kind !== 'gear'}<Stepper label="HP" step={5} bind:value={item.amount} />{/if}
</div>
