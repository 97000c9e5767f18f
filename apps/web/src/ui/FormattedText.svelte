<script lang="ts">
  import { parseMarkdown, type Node } from '@roundkeeper/rules/markdown';

  let { text }: { text: string } = $props();
</script>

{#snippet nodes(list: Node[])}
  {#each list as node, place (place)}
    {#if typeof node === 'string'}{node}{:else if node.tag === 'a'}
      <a href={node.href} title={node.href} target="_blank" rel="noopener noreferrer nofollow">
        {@render nodes(node.children)}
      </a>
    {:else if node.tag === 'heading'}
      <p class="heading">{@render nodes(node.children)}</p>
    {:else}
      <svelte:element this={node.tag} start={node.start}>
        {@render nodes(node.children)}
      </svelte:element>
    {/if}
  {/each}
{/snippet}

{@render nodes(parseMarkdown(text))}

<style>
  .heading {
    font: 650 1.1em / 1.3 var(--font-heading);
  }

  :global(.markdown) :global {
    :is(p, ul, ol, blockquote) + * {
      margin-top: 0.6em;
    }

    li > * + * {
      margin-top: 0;
    }

    :is(ul, ol) {
      padding-inline-start: 1.5em;
    }

    ul[class] {
      list-style: disc;
    }

    ol[class] {
      list-style: decimal;
    }

    blockquote {
      padding-inline-start: 0.75em;
      border-inline-start: 2px solid var(--accent-line);
    }
  }
</style>
