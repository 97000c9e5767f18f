<!-- @component A whole number between a minus and a plus. With `onchange` it shows only what `value` says. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import DraftNumber from './DraftNumber.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: number;
    min?: number;
    max?: number;
    step?: number;
    disabled?: boolean;
    onchange?: (value: number) => unknown;
  }

  let {
    label,
    hideLabel = false,
    value = $bindable(),
    min = 0,
    max = Infinity,
    step = 1,
    disabled = false,
    onchange,
  }: Props = $props();

  async function set(wanted: number) {
    const next = Math.min(max, Math.max(min, wanted));
    if (onchange) await onchange(next);
    else value = next;
  }
</script>

<div class="row spread nowrap">
  {#if !hideLabel}<span class="label" aria-hidden="true">{label}</span>{/if}
  <span class="controls">
    <button
      type="button"
      class="btn icon"
      aria-label="Lower {label}"
      disabled={disabled || value <= min}
      onclick={() => set(value - step)}
    >
      <Minus />
    </button>
    <DraftNumber {label} {value} {min} {max} {disabled} oncommit={set} />
    <button
      type="button"
      class="btn icon"
      aria-label="Raise {label}"
      disabled={disabled || value >= max}
      onclick={() => set(value + step)}
    >
      <Plus />
    </button>
  </span>
</div>

<style>
  .controls {
    --width: 3.5rem;

    display: flex;
    flex: none;
    gap: var(--space-1);
  }

  button {
    border-radius: var(--radius-sm);
  }
</style>
