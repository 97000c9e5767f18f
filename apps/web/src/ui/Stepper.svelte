<!-- @component
A whole number between a minus and a plus, for a form. The value follows the typing, and a refused
number stops the form. With `onchange` it shows only what `value` says.
-->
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

  let field: { reset(): void };
  let problem = $state('');

  function set(wanted: number) {
    if (onchange) onchange(wanted);
    else value = wanted;
  }

  function move(by: number) {
    field.reset();
    set(Math.min(max, Math.max(min, value + by)));
  }
</script>

<div class="stepper">
  {#if !hideLabel}<span class="label" aria-hidden="true">{label}</span>{/if}
  <span class="controls">
    <button
      type="button"
      class="btn icon"
      aria-label="Lower {label}"
      disabled={disabled || value <= min}
      onclick={() => move(-step)}
    >
      <Minus />
    </button>
    <DraftNumber
      bind:this={field}
      bind:problem
      eager
      {label}
      {value}
      {min}
      {max}
      {disabled}
      oncommit={set}
    />
    <button
      type="button"
      class="btn icon"
      aria-label="Raise {label}"
      disabled={disabled || value >= max}
      onclick={() => move(step)}
    >
      <Plus />
    </button>
  </span>
  {#if problem}<small role="alert">{problem}</small>{/if}
</div>

<style>
  .stepper {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--space-1) var(--space-2);
    align-content: center;
    align-items: center;
    justify-content: space-between;
  }

  .stepper:not(:has(.label)) {
    grid-template-columns: auto;
  }

  /* It wraps under the controls, and never widens them. */
  small {
    grid-column: 1 / -1;
    width: 0;
    min-width: 100%;
    color: var(--bad);
  }

  .controls {
    --width: 3.5rem;

    display: flex;
    gap: var(--space-1);
  }

  button {
    border-radius: var(--radius-sm);
  }
</style>
