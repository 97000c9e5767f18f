<!-- @component Says that a name is a GM's, in a way that no name can imitate. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';

  /** The words that it stands beside, which may say "GM" themselves. */
  let { of }: { of: string } = $props();

  const label = $derived(/^GM\b/.test(of) ? '' : 'GM');
</script>

<span title="Game master"><Crown size={12} />{label}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 1rem;
    padding: 0 5px;
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--surface);
    font: 700 0.6875rem / 1 var(--font-body);
    vertical-align: middle;
  }
</style>
