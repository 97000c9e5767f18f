<!-- @component A labelled list to choose from. -->
<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    help?: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }

  let { label, help, options, value = $bindable() }: Props = $props();
</script>

<Field {label} {help}>
  <select bind:value>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</Field>
