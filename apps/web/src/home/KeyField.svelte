<script lang="ts">
  import Field from '../ui/Field.svelte';

  let { value = $bindable() }: { value: string } = $props();
</script>

<Field label="Host’s key" help="Whoever runs this server asks for a key to open new sessions.">
  <input type="password" required bind:value />
</Field>
