<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardPage from './CardPage.svelte';

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<CardPage {title}>
  <p class="muted">{text}</p>
  {@render children?.()}
  <a class="btn" href="/">Go to the home page</a>
</CardPage>

<style>
  p {
    text-align: center;
  }
</style>
