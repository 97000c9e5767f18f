<!-- @component A choice among characters or other named things. With nothing to choose between, it shows nothing. -->
<script lang="ts" generics="Value">
  import Select from '../../ui/Select.svelte';

  interface Props {
    label: string;
    help?: string;
    options: readonly { id: Value; name: string }[];
    value: Value;
    /** Shows it even with one option. */
    always?: boolean;
  }

  let { label, help, options, value = $bindable(), always = false }: Props = $props();
</script>

{#if always || options.length > 1}
  <Select
    {label}
    {help}
    options={options.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value
  />
{/if}
