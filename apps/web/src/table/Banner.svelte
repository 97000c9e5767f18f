<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { Tone } from '../ui/toast.svelte.ts';

  interface Props {
    tone: Tone;
    icon: Component;
    title: string;
    text?: string;
    role?: 'alert' | 'group';
    /** Buttons. */
    children?: Snippet;
  }

  let { tone, icon: Icon, title, text, role = 'group', children }: Props = $props();
</script>

<div class="notice row {tone}" {role} aria-label={title}>
  <Icon />
  <p><strong>{title}</strong> <span class="muted">{text}</span></p>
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
    flex: 1 1 11rem;
    min-width: 0;
  }

  .row .row {
    margin-left: auto;
  }
</style>
