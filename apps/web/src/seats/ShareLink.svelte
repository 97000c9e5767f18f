<!-- @component A link into this session, at the address that others can reach, or a warning if there is none. -->
<script lang="ts">
  import { isLoopback } from '../app/links.ts';
  import { server } from '../app/server.ts';
  import CopyLink from '../ui/CopyLink.svelte';

  let {
    label,
    link,
    qr = true,
  }: { label: string; link: (origin: string) => string; qr?: boolean } = $props();

  async function reachableOrigin() {
    const host = await server.host().catch(() => undefined);
    // A page that came through a tunnel knows a better address than a server that only sees its LAN.
    return isLoopback(location.origin) ? (host?.publicUrl ?? location.origin) : location.origin;
  }
</script>

{#await reachableOrigin() then origin}
  {#if isLoopback(origin)}
    <div class="notice warn stack" style:--gap="var(--space-1)">
      <strong>This link works only on this computer.</strong>
      <p>
        For phones on your network, start Roundkeeper with <code>--share</code>. For friends
        elsewhere, open a tunnel such as <code>cloudflared tunnel --url {origin}</code> and start it
        with <code>--public-url</code> and the tunnel’s address.
      </p>
    </div>
  {/if}
  <CopyLink {label} link={link(origin)} qr={qr && !isLoopback(origin)} />
{/await}
