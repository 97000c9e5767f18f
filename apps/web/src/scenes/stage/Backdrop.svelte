<!-- @component A scene's picture, or a landscape drawn from its title, behind light lettering. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { Snippet } from 'svelte';
  import { useTable } from '../../table/context.ts';
  import { horizon } from './horizon.ts';

  interface Props {
    title: string;
    picture?: Id;
    /** A strip, as over a fight. */
    low?: boolean;
    children: Snippet;
  }

  let { title, picture, low = false, children }: Props = $props();

  const table = useTable();
  const src = $derived(table.pictureUrl(picture));
  const { hue, moon, ridges } = $derived(horizon(title));
</script>

<div class={['backdrop', { low, pictured: src }]} style:--hue={hue}>
  {#if src}
    <img class="blurred" {src} alt="" />
    {#if !low}<img {src} alt={title} />{/if}
  {:else}
    {#if !low}<span class="moon" style:left="{moon}%"></span>{/if}
    <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      {#each ridges as d, layer (layer)}<path {d} style:--layer={layer} />{/each}
    </svg>
  {/if}
  <div class="lettering">{@render children()}</div>
</div>

<style>
  .backdrop {
    position: relative;
    display: grid;
    flex: 3 0 auto;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    min-height: clamp(7rem, 22dvh, 13rem);
    overflow: hidden;
    background: linear-gradient(
        hsl(var(--hue) 45% 13%),
        hsl(calc(var(--hue) + 25) 42% 30%) 55%,
        hsl(calc(var(--hue) + 70) 65% 62%)
      )
      #14121c;
    color: #fff;
  }

  .pictured:not(.low) {
    min-height: min(56cqw, 38dvh);
  }

  .low {
    flex: none;
    min-height: 0;
    margin-inline-end: var(--corner, 0);
    border-radius: var(--radius);
  }

  img,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* A picture of any shape is shown whole, over a blur of itself. */
  img {
    object-fit: contain;
  }
  .blurred {
    object-fit: cover;
  }
  .backdrop:not(.low) .blurred {
    scale: 1.2;
    filter: blur(24px) brightness(0.7);
  }

  path {
    fill: hsl(var(--hue) 35% calc(24% - var(--layer) * 8%));
  }

  .moon {
    position: absolute;
    top: 14%;
    width: 2.5rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: hsl(calc(var(--hue) + 50) 80% 92%);
    box-shadow: 0 0 3rem 0.75rem hsl(calc(var(--hue) + 50) 80% 80% / 0.45);
  }

  .lettering {
    position: relative;
    padding: var(--space-5) var(--space-4) var(--space-3);
    background: linear-gradient(transparent, #000b);
    overflow-wrap: anywhere;
    text-shadow: 0 1px 8px #000;
  }

  .low .lettering {
    padding: var(--space-1) var(--space-3);
    background: linear-gradient(90deg, #000c, #0003);
  }
</style>
