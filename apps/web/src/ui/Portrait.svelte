<!-- @component A picture, or an emblem generated from the name. It is decoration: put the name beside it. -->
<script lang="ts">
  import { emblem } from './emblem.ts';

  interface Props {
    name: string;
    src?: string;
    /** Pixels, or any CSS length. */
    size?: number | string;
    round?: boolean;
    /** Knocked out, dead or away. */
    faded?: boolean;
  }

  let { name, src, size = 48, round = false, faded = false }: Props = $props();

  const arms = $derived(emblem(name));
  let broken = $state<string>();
</script>

<span
  class={['portrait', { round, faded }]}
  style:width={typeof size === 'number' ? `${size}px` : size}
  style:--hue={arms.hue}
  aria-hidden="true"
>
  {#if src && src !== broken}
    <img {src} alt="" loading="lazy" onerror={() => (broken = src)} />
  {:else}
    <svg viewBox="0 0 100 100">
      <path class="division" d={arms.division} />
      <path class="frame" d={arms.frame} />
    </svg>
    <span class={['initials', { pair: arms.initials.length > 1 }]} data-initials={arms.initials}
    ></span>
  {/if}
</span>

<style>
  .portrait {
    position: relative;
    display: inline-block;
    flex: none;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 22%;
    vertical-align: middle;
    container-type: inline-size;
    transition: filter var(--slow);
  }

  .portrait::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: linear-gradient(160deg, #fff2, transparent 45%, #0003);
    box-shadow: inset 0 0 0 1px #fff2;
    content: '';
  }

  .round {
    border-radius: 50%;
  }
  .faded {
    filter: grayscale(1) opacity(0.6);
  }

  img,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  svg {
    background: oklch(0.52 0.13 var(--hue));
  }
  .division {
    fill: oklch(0.39 0.11 calc(var(--hue) + 28));
  }

  .frame {
    fill: oklch(0.22 0.05 var(--hue) / 0.85);
    stroke: oklch(0.85 0.09 var(--hue));
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  /* Drawn by the style sheet, so that they are no part of the text around them. */
  .initials::before {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: oklch(0.96 0.03 var(--hue));
    font: 700 40cqi / 1 var(--font-heading);
    white-space: nowrap;
    content: attr(data-initials);
  }

  .pair::before {
    font-size: 29cqi;
  }
</style>
