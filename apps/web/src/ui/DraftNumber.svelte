<!-- @component A DraftField for a whole number. Anything else is turned down, with the reason. -->
<script lang="ts">
  import DraftField from './DraftField.svelte';
  import { toast } from './toast.svelte.ts';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    disabled?: boolean;
    oncommit: (value: number) => unknown;
  }

  let { label, value, min = 0, max = Infinity, disabled, oncommit }: Props = $props();

  async function commit(typed: string) {
    const number = typed.trim() === '' ? NaN : Number(typed);

    if (Number.isSafeInteger(number) && number >= min && number <= max) {
      await oncommit(number);
    } else {
      const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
      toast(`${label} takes a whole number ${range}.`, 'bad');
    }
  }
</script>

<span>
  <DraftField
    {label}
    {disabled}
    value={String(value)}
    inputmode={min < 0 ? 'text' : 'numeric'}
    oncommit={commit}
  />
</span>

<style>
  span {
    display: inline-block;
    width: var(--width, 4.25rem);
  }

  span :global(input) {
    padding-inline: var(--space-1);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
