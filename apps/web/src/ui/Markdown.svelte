<!-- @component
What a person wrote, with its emphasis, lists, quotes and links. The parser loads with the first
text that has any.
-->
<script module lang="ts">
  import type FormattedText from './FormattedText.svelte';

  const SIGNS = /[*_~[\\]|:\/\/|^\s*([-+>#]|\d+[.)])/m;

  let Formatted = $state<typeof FormattedText>();

  async function load(): Promise<void> {
    Formatted ??= (await import('./FormattedText.svelte')).default;
  }
</script>

<script lang="ts">
  let { text }: { text: string } = $props();

  const hasSigns = $derived(SIGNS.test(text));

  // Without a connection the text stays as it was typed.
  $effect(() => void (hasSigns && load().catch(() => {})));
</script>

<div class="markdown" dir="auto">
  {#if hasSigns && Formatted}<Formatted {text} />{:else}
    {#each text.split(/\n{2,}/) as paragraph, place (place)}<p>{paragraph}</p>{/each}
  {/if}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }

  div :global(p) {
    white-space: pre-wrap;
  }

  p + p {
    margin-top: 0.6em;
  }
</style>
