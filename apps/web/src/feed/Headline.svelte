<!-- @component A result's line on a stage. An amendment is only its cause, and what it changed. -->
<script lang="ts">
  import type { FeedEntry } from '@roundkeeper/protocol';

  let { entry }: { entry: FeedEntry } = $props();
</script>

{#if entry.change}
  {const { cause, before, after } = $derived(entry.change)}
  <span class="change">
    <span class="muted truncate">{cause}:</span>
    <span class="shift">
      {#if before === after}
        <span class="truncate">still {after}</span>
      {:else}
        <s class="muted truncate">{before}</s>
        <span role="img" aria-label="becomes">→</span>
        <span class="truncate">{after}</span>
      {/if}
    </span>
  </span>
{:else}
  {entry.text}
{/if}

<style>
  .change,
  .shift {
    display: inline-flex;
    justify-content: center;
    column-gap: 0.35em;
    max-width: 100%;
  }

  .change {
    flex-wrap: wrap;
  }
</style>
