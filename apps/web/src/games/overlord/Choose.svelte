<!-- @component A labelled list to choose from. With nothing to choose between, it shows nothing. -->
<script lang="ts" generics="Value">
  import Field from '../../ui/Field.svelte';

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
  <Field {label} {help}>
    <select bind:value>
      {#each options as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Field>
{/if}
