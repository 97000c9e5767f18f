<!-- @component An on-off switch. With `onchange` it shows only what `checked` says, such as a value in the view. -->
<script lang="ts">
  interface Props {
    label: string;
    help?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, help, checked = $bindable(), disabled = false, onchange }: Props = $props();
  const id = $props.id();

  function flip() {
    if (onchange) onchange(!checked);
    else checked = !checked;
  }
</script>

<div class="row nowrap">
  <div class="grow">
    <label class="label" for={id}>{label}</label>
    {#if help}<small id="{id}-help" class="muted">{help}</small>{/if}
  </div>
  <button
    {id}
    type="button"
    role="switch"
    aria-label={label}
    aria-checked={checked}
    aria-describedby={help && `${id}-help`}
    {disabled}
    onclick={flip}
  ></button>
</div>

<style>
  .row {
    --gap: var(--space-4);
  }
  label,
  small {
    display: block;
  }

  button {
    flex: none;
    width: 2.9rem;
    height: 1.7rem;
    padding: 0.2rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-full);
    background: var(--sunken);
    transition: background var(--quick);
  }

  button::before {
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--muted);
    content: '';
    transition: translate var(--quick);
  }

  [aria-checked='true'] {
    border-color: var(--accent);
    background: var(--accent);
  }

  [aria-checked='true']::before {
    background: var(--on-accent);
    translate: 1.2rem;
  }

  :disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }
</style>
