<!-- @component One choice from a table that a player may have made long, as a wrapping row. -->
<script lang="ts" generics="Value extends string | number">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** What the choice means, beside the label. */
    help?: string;
    options: { value: Value; label: string; note?: string }[];
    value: Value;
    onchange: (value: Value) => void;
    disabled?: boolean;
    children?: Snippet;
  }

  let { label, help, options, value, onchange, disabled, children }: Props = $props();
  const name = $props.id();
</script>

<fieldset {disabled}>
  <legend>{label} <span class="muted">{help}</span></legend>
  <div class="row">
    {#each options as option, index (index)}
      <label class="choice">
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
        {#if option.note}<b>{option.note}</b>{/if}
      </label>
    {/each}
    {@render children?.()}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-1);
  }

  .row {
    --gap: 0.35rem;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: inherit;
  }
</style>
