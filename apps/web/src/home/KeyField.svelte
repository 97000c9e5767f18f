<script lang="ts">
  import Field from '../ui/Field.svelte';

  let { value = $bindable() }: { value: string } = $props();
</script>

<Field
  label="Host’s key"
  help="Opening a table here takes a key, or the host’s link. Joining one takes only its invite."
>
  <input type="password" required bind:value />
</Field>
