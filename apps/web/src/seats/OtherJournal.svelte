<!-- @component The pages of the journal that another seat can read. -->
<script lang="ts">
  import PageText from '../journal/PageText.svelte';
  import { useTable } from '../table/context.ts';

  const table = useTable();
  const pages = $derived(Object.values(table.settings.pages));
</script>

<section class="stack" aria-label="Their journal" style:--gap="var(--space-2)">
  <h3 class="eyebrow">Their journal</h3>
  {#each pages as { id, title, text, picture } (id)}
    <details>
      <summary dir="auto">{title}</summary>
      <PageText {title} {text} {picture} />
    </details>
  {:else}
    <p class="muted">They can read no pages.</p>
  {/each}
</section>
