<!-- @component Lets a keyboard jump over a long run of controls, from either end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `what` is the run's name: "the feed". */
  let { what, children }: { what: string; children: Snippet } = $props();

  let start: HTMLElement;
  let end: HTMLElement;
</script>

<button bind:this={start} type="button" class="btn small start" onclick={() => end.focus()}>
  Skip to the end of {what}
</button>
{@render children()}
<button bind:this={end} type="button" class="btn small end" onclick={() => start.focus()}>
  Skip to the start of {what}
</button>

<style>
  button {
    position: absolute;
    left: var(--space-2);
    z-index: 1;
    background: var(--surface);
  }

  button:not(:focus) {
    clip-path: inset(50%);
  }

  .start {
    top: var(--space-2);
  }

  .end {
    bottom: var(--space-2);
  }
</style>
