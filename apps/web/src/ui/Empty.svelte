<!-- @component What stands where there is nothing yet, with the way forward. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    title: string;
    icon?: Component;
    text?: string;
    /** Buttons. */
    children?: Snippet;
  }

  let { title, icon: Icon, text, children }: Props = $props();
</script>

<div class="empty stack">
  {#if Icon}<span class="seal"><Icon /></span>{/if}
  <p class="heading">{title}</p>
  {#if text}<p class="muted"><small>{text}</small></p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    --gap: var(--space-2);

    align-items: center;
    max-width: 28rem;
    margin: auto;
    padding: var(--space-5) var(--space-4);
    text-align: center;
  }

  .seal {
    display: grid;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    margin-bottom: var(--space-2);
    border: 1px solid var(--accent-line);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    box-shadow: 0 0 0 6px color-mix(in srgb, var(--accent) 7%, transparent);
  }

  .heading {
    font-size: var(--text-lg);
  }

  .row {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>
