<!-- @component A character's portrait, or else the game's sigil for it, or else its initials. -->
<script lang="ts">
  import type { Depicted } from '../games/contract.ts';
  import Portrait from '../ui/Portrait.svelte';
  import { useTable } from './context.ts';

  interface Props {
    of: Depicted;
    size: number | string;
    faded?: boolean;
  }

  let { of: sitter, size, faded = false }: Props = $props();

  const table = useTable();
  const { name } = $derived(sitter);
  const src = $derived(table.pictureUrl(sitter.portrait));
  const sigil = $derived(src ? undefined : table.screens.sigil?.(sitter));
</script>

{#if sigil}
  <span
    class={{ faded }}
    style:width={typeof size === 'number' ? `${size}px` : size}
    style:--hue={sigil.hue}
    data-number={/ (\d{1,3})$/.exec(name)?.[1]}
    aria-hidden="true"
  >
    <sigil.icon />
  </span>
{:else}
  <Portrait {name} {src} {size} {faded} />
{/if}

<style>
  span {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 22%;
    background: radial-gradient(
      circle at 50% 115%,
      oklch(0.68 0.17 var(--hue)),
      oklch(0.38 0.11 var(--hue)) 48%,
      oklch(0.2 0.05 var(--hue)) 95%
    );
    box-shadow: inset 0 0 0 1px oklch(0.8 0.12 var(--hue) / 0.45);
    vertical-align: middle;

    > :global(svg) {
      width: 62%;
      height: 62%;
      color: oklch(0.95 0.06 var(--hue));
      fill: oklch(0.8 0.15 var(--hue) / 0.28);
      stroke-width: 1.5;
    }
  }

  .faded {
    filter: grayscale(1) opacity(0.6);
  }

  [data-number]::after {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 1px 3px;
    border-radius: 4px;
    background: #000c;
    color: #fff;
    font: 700 0.625rem / 1 var(--font-body);
    content: attr(data-number);
  }
</style>
