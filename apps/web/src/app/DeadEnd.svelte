<script lang="ts">
  import type { Snippet } from 'svelte';
  import Doorway from './Doorway.svelte';

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<Doorway {title}>
  <p class="muted">{text}</p>
  {@render children?.()}
  <a class="btn" href="/">Go to the home page</a>
</Doorway>

<style>
  p {
    text-align: center;
  }
</style>
