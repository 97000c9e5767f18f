<script lang="ts">
  import { momentLink } from '../app/links.ts';
  import ShareLink from '../seats/ShareLink.svelte';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { attempt } from '../ui/toast.svelte.ts';

  let { entry, onclose }: { entry: string; onclose: () => void } = $props();

  const { api, me, holdsKeys } = useTable();
  /** A seat's own token never goes into a link: those at the table have theirs already. */
  let invite = $state(me ? '' : api.token);

  async function openToAll(open: boolean) {
    const invites = open ? await attempt(() => api.invites()) : undefined;
    invite = invites?.spectator ?? '';
  }

  const link = (origin: string) => momentLink(origin, api.id, invite, entry);
</script>

<Dialog title="Link to this moment" {onclose}>
  <p>
    {invite
      ? 'Whoever opens it sees this moment as a spectator did, and can watch the table.'
      : 'It opens for anybody with a seat here. Each sees only what they saw at the time.'}
  </p>
  <ShareLink label="Link" {link} qr={false} />
  {#if holdsKeys}
    <Toggle label="Let anybody with the link watch" checked={invite !== ''} onchange={openToAll} />
  {/if}
</Dialog>
