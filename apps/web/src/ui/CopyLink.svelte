<!-- @component A link to pass on: as text, by the clipboard or as a QR code. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { encode } from 'uqr';
  import { selectOnEntry } from './select-on-entry.ts';
  import { toast } from './toast.svelte.ts';

  let { label, link, qr = true }: { label: string; link: string; qr?: boolean } = $props();

  let field: HTMLInputElement;
  const code = $derived(encode(link, { border: 3 }));
  const squares = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );

  // Unlike navigator.clipboard, this works on plain HTTP too.
  function copy() {
    field.select();
    if (document.execCommand('copy')) toast('Link copied.', 'good');
    else toast('The link is selected: copy it with your device’s own Copy.');
  }
</script>

{#if qr}
  <svg
    viewBox="0 0 {code.size} {code.size}"
    role="img"
    aria-label="QR code"
    shape-rendering="crispEdges"
  >
    <path d={squares} />
  </svg>
{/if}
<div class="row nowrap">
  <input bind:this={field} readonly aria-label={label} value={link} {@attach selectOnEntry} />
  <button type="button" class="btn primary" onclick={copy}><Copy />Copy</button>
</div>

<style>
  /* Scanners want dark on light, whatever the theme. */
  svg {
    align-self: center;
    width: 13rem;
    border-radius: var(--radius);
    background: #fff;
    fill: #14111c;
    box-shadow: 0 0 0 1px var(--line);
  }

  button {
    flex: none;
  }
</style>
