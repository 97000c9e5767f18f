<!-- @component One choice among a few, side by side. With `onchange` it shows only what `value` says. -->
<script lang="ts" generics="Value extends string | number | boolean">
  interface Props {
    label: string;
    hideLabel?: boolean;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange?: (value: Value) => void;
  }

  let { label, hideLabel = false, options, value = $bindable(), onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value) {
    if (onchange) onchange(chosen);
    else value = chosen;
  }
</script>

<fieldset>
  <legend class={{ 'sr-only': hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      {const chosen = $derived(option.value === value)}
      <label class={{ chosen }}>
        <input type="radio" {name} checked={chosen} onclick={() => choose(option.value)} />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-1);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: calc(var(--tap) - 8px);
    padding: 0 var(--space-3);
    border-radius: calc(var(--radius) - 3px);
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: center;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  .chosen {
    background: var(--accent-soft);
    color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent-line);
  }
</style>
