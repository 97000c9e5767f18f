<!-- @component A question mark that explains a rule where it is used, by tap or by keyboard. -->
<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import type { Snippet } from 'svelte';
  import Popover from './Popover.svelte';

  let { about, children }: { about: string; children: Snippet } = $props();
</script>

<span class="hint">
  <Popover label="About {about}" class="mark">
    {#snippet trigger()}<CircleQuestionMark size={16} />{/snippet}
    <span class="words" role="note"><strong>{about}</strong>{@render children()}</span>
  </Popover>
</span>

<style>
  .hint {
    display: inline-flex;
    vertical-align: middle;
  }

  .hint > :global(.mark) {
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    color: var(--muted);
  }

  .hint > :global(.mark:hover) {
    color: var(--accent);
  }

  .words {
    display: block;
    padding: var(--space-2) var(--space-3);
  }

  strong {
    display: block;
    color: var(--accent);
  }
</style>
