<!-- @component
Draws every icon of `@lucide/svelte`, in place of that package's own component (see vite.config.ts).
That one keeps each attribute of each shape reactive, which slows every screen's opening.
This takes only the props below.
-->
<script lang="ts">
  interface Props {
    icon: { node: [tag: string, attributes: Record<string, string>][] };
    size?: number | string;
    color?: string;
    strokeWidth?: number | string;
    x?: number | string;
    y?: number | string;
  }

  let { icon, size = 24, color = 'currentColor', strokeWidth = 2, x, y }: Props = $props();

  function draw(svg: SVGSVGElement) {
    for (const [tag, attributes] of icon.node) {
      const shape = document.createElementNS(svg.namespaceURI, tag);
      for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
      svg.append(shape);
    }
  }
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  {x}
  {y}
  fill="none"
  stroke={color}
  stroke-width={strokeWidth}
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden="true"
  {@attach draw}
></svg>
