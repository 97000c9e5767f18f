<!-- @component Chooses the overlay's layout, with a live preview, and gives its link. -->
<script lang="ts">
  import { overlayLink } from '../app/links.ts';
  import ShareLink from '../seats/ShareLink.svelte';
  import { useTable } from '../table/context.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { takesTurns } from './content.ts';
  import { LAYOUTS, withOptions, type Layout } from './options.ts';

  let { invite }: { invite: string } = $props();

  const FRAME = { width: 1280, height: 720 };

  const table = useTable();
  let layout = $state<Layout>('full');
  let sounds = $state(false);
  let width = $state(0);

  const layouts = $derived(
    LAYOUTS.filter(({ value }) => value !== 'turns' || takesTurns(table.view)),
  );
  const isEmpty = $derived(Object.keys(table.view.characters).length === 0);
  const link = (origin: string, sounds: boolean) =>
    withOptions(overlayLink(origin, table.api.id, invite), { layout, sounds });
</script>

<Segmented label="Layout" hideLabel options={layouts} bind:value={layout} />
<div class="preview" bind:clientWidth={width}>
  <!-- A frame that is sent elsewhere adds a step to the browser's Back button. -->
  {#key layout}
    <iframe
      title="Preview of the overlay"
      src={link(location.origin, false)}
      {...FRAME}
      style:scale={width / FRAME.width}
      inert
    ></iframe>
  {/key}
</div>
<small class="muted">
  {LAYOUTS.find(({ value }) => value === layout)?.help}
  {isEmpty ? 'There is nobody to show yet.' : ''}
</small>
<Toggle label="With sounds for dice, hits and falls" bind:checked={sounds} />
<ShareLink label="Invite link" link={(origin) => link(origin, sounds)} qr={false} />

<style>
  .preview {
    position: relative;
    flex: none;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: repeating-conic-gradient(#565b66 0 25%, #626874 0 50%) 0 0 / 1.5rem 1.5rem;
  }

  iframe {
    position: absolute;
    top: 0;
    left: 0;
    border: 0;
    transform-origin: 0 0;
    /* A frame is transparent only if its scheme is that of the page in it. */
    color-scheme: light;
  }
</style>
