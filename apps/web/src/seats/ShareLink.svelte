<!-- @component A link into this session, at the address that others can reach, or the way to get one. -->
<script lang="ts">
  import { isLoopback } from '../app/links.ts';
  import PutOnline from '../host/PutOnline.svelte';
  import { Reach } from '../host/reach.svelte.ts';
  import CopyLink from '../ui/CopyLink.svelte';

  let {
    label,
    link,
    qr = true,
  }: { label: string; link: (origin: string) => string; qr?: boolean } = $props();

  const reach = new Reach();
  const isLocal = $derived(isLoopback(reach.origin));
  const hostIsOnLan = $derived(reach.info?.tunnel && reach.origin.startsWith('http:'));
</script>

{#if reach.asked}
  {#if isLocal}
    <p class="notice warn">
      <strong>This link works only on this computer.</strong>
      Put the game online, and friends can join from anywhere.
    </p>
  {:else if hostIsOnLan}
    <small class="muted">Friends who are not on your network need the game online.</small>
  {/if}
  {#if isLocal || hostIsOnLan || (reach.info?.online && reach.info.isHost)}<PutOnline
      {reach}
    />{/if}
  <CopyLink {label} link={link(reach.origin)} qr={qr && !isLocal} />
{/if}
