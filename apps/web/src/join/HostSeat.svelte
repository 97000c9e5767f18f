<!-- @component The ways back into the host's seat, which nobody else at the table can give away. -->
<script lang="ts">
  import PasteLink from './PasteLink.svelte';

  let { session, onask }: { session: string; onask: () => void } = $props();
</script>

<p class="muted">That seat holds the keys, so nobody else at the table can let you into it.</p>
<section class="stack">
  <h2 class="eyebrow">If you kept your link</h2>
  <PasteLink label="Your seat link" />
</section>
<section class="stack">
  <h2 class="eyebrow">If another device still has the seat</h2>
  <button type="button" class="btn" onclick={onask}>Ask my other device</button>
</section>
<section class="stack">
  <h2 class="eyebrow">If not</h2>
  <p>
    Whoever runs this server can give you a new link: on the host’s page, whose address its terminal
    shows, or with <code>roundkeeper sessions link {session}</code>
  </p>
</section>

<style>
  section {
    --gap: var(--space-2);
  }
</style>
