<script lang="ts">
  import { shapeOf } from './shapes.ts';

  interface Props {
    sides: number;
    text: string;
    /** Whether it counts. Left out, it is neither lit nor dimmed. */
    lit?: boolean;
    /** If given, it tumbles in, after this many others. */
    order?: number;
  }

  let { sides, text, lit, order }: Props = $props();

  const shape = $derived(shapeOf(sides));
  const fontSize = $derived(Math.min(19, 48 / text.length));
</script>

<svg
  viewBox="0 0 40 40"
  class={{ lit, dim: lit === false, tumbling: order !== undefined }}
  style:--order={order}
  aria-hidden="true"
>
  <path class="outline" d={shape.outline} />
  <path class="edges" d={shape.edges} />
  <text x="20" y={sides === 4 ? 23 : 20} font-size={fontSize}>{text}</text>
</svg>

<style>
  svg {
    --face: var(--accent-soft);
    --edge: var(--accent);
    --ink: var(--text);

    flex: none;
    width: var(--die, 2rem);
    height: var(--die, 2rem);
    overflow: visible;
    stroke-linejoin: round;
  }

  .lit {
    --face: var(--accent);
    --ink: var(--on-accent);
  }

  .dim {
    --face: var(--sunken);
    --edge: var(--line-strong);
    --ink: var(--muted);
  }

  .outline {
    fill: var(--face);
    stroke: var(--edge);
    stroke-width: 1.5;
  }

  .edges {
    fill: none;
    stroke: var(--ink);
    opacity: 0.14;
  }

  text {
    fill: var(--ink);
    font-family: var(--font-body);
    font-weight: 650;
    text-anchor: middle;
    dominant-baseline: central;
  }

  @media (prefers-reduced-motion: no-preference) {
    .tumbling {
      animation: tumble 480ms calc(var(--beat, 0ms) + var(--order) * 25ms)
        cubic-bezier(0.2, 0.8, 0.3, 1.15) backwards;
    }
  }

  @keyframes tumble {
    from {
      opacity: 0;
      rotate: -300deg;
      scale: 0.4;
      translate: -40% -60%;
    }
  }
</style>
