<!-- @component A few numbers, each over its name. -->
<script lang="ts">
  let { figures }: { figures: Record<string, string | number> } = $props();
</script>

<dl>
  {#each Object.entries(figures) as [name, value] (name)}
    <div>
      <dt class="muted">{name}</dt>
      <dd class="numeric">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    gap: var(--space-2);
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: var(--space-1);
    border-radius: var(--radius-sm);
    background: var(--sunken);
    text-align: center;
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    font-size: var(--text-lg);
    font-weight: 700;
  }
</style>
