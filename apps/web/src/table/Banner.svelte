<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { Tone } from '../ui/toast.svelte.ts';

  interface Props {
    tone: Tone;
    icon: Component;
    title: string;
    text?: string;
    /** Lines to read before answering. */
    detail?: string[] | undefined;
    role?: 'alert' | 'group';
    /** Buttons. */
    children?: Snippet;
  }

  let { tone, icon: Icon, title, text, detail, role = 'group', children }: Props = $props();
</script>

<div class="notice row {tone}" {role} aria-label={title}>
  <Icon />
  <p><strong>{title}</strong> <span class="muted">{text}</span></p>
  {#if detail}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls, by keyboard too) -->
    <ul tabindex="0" aria-label="Details">
      {#each detail as line, index (index)}<li>{line}</li>{/each}
    </ul>
  {/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .notice {
    --gap: var(--space-2) var(--space-3);

    min-height: 2.75rem;
    padding-block: 0.4rem;
    border-width: 0 0 1px;
    border-radius: 0;
  }

  p {
    flex: 1 1 8rem;
    min-width: 0;
  }

  /* It scrolls by itself, so that the buttons stay in reach. The shadows show where there is more. */
  .notice ul {
    flex-basis: 100%;
    min-width: 0;
    max-height: var(--detail-height, 20dvh);
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border-radius: var(--radius-sm);
    background:
      linear-gradient(var(--surface), var(--surface)) bottom / 100% 1rem no-repeat local,
      linear-gradient(transparent, var(--accent-line)) bottom / 100% 1rem no-repeat scroll,
      var(--surface);
    color: var(--text);
    font-size: var(--text-sm);
    white-space: pre-wrap;
  }

  li + li {
    margin-top: var(--space-1);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }

  .row .row {
    --gap: var(--space-2);

    margin-left: auto;
  }
</style>
