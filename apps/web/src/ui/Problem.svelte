<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#key text}
  {#if text}
    <p
      class="notice bad"
      role="alert"
      {@attach (node) => node.scrollIntoView({ block: 'nearest' })}
    >
      {text}
    </p>
  {/if}
{/key}
