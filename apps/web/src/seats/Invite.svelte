<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { keyLink } from '../app/links.ts';
  import OverlaySetup from '../overlay/Setup.svelte';
  import { useTable } from '../table/context.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { messageOf } from '../ui/toast.svelte.ts';
  import ShareLink from './ShareLink.svelte';

  const KINDS = [
    {
      id: 'player',
      label: 'Players',
      invite: 'player',
      help: 'Whoever opens this picks a name and takes a seat. No account is needed.',
    },
    {
      id: 'spectator',
      label: 'Spectators',
      invite: 'spectator',
      help: 'Shows the game live, without its secrets. Nobody can act or chat through it.',
    },
    {
      id: 'overlay',
      label: 'Stream overlay',
      invite: 'spectator',
      help: 'A transparent page for your stream: add it as a browser source, 1280 × 720 or larger. It needs OBS 31 or later (Chromium 123).',
    },
  ] as const;

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  let invites = $state(table.api.invites());
  let tab = $state<(typeof KINDS)[number]['id']>('player');
  let replacing = $state(false);
  const kind = $derived(KINDS.find(({ id }) => id === tab) ?? KINDS[0]);
  const guests = $derived(Object.values(table.seats).filter(({ id }) => id !== table.me?.id));

  async function replace() {
    const replaced = await table.send({ type: 'table.replaceInvite', invite: kind.invite });
    if (replaced) invites = table.api.invites();
  }
</script>

<Dialog title="Invite" {onclose}>
  <Tabs label="Kind of link" tabs={KINDS} bind:value={tab}>
    <small class="muted">{kind.help}</small>
    {#if tab === 'player' && table.settings.locked}
      <p class="notice warn">The table is locked. Unlock it under Seats to let anybody new in.</p>
    {/if}
    {#await invites}
      <Loading />
    {:then keys}
      {#if tab === 'overlay'}
        <OverlaySetup invite={keys[kind.invite]} />
      {:else}
        <ShareLink
          label="Invite link"
          link={(origin) => keyLink(origin, table.api.id, keys[kind.invite])}
        />
      {/if}
    {:catch error}
      <Problem text={messageOf(error)} />
    {/await}
    {#if tab === 'player' && guests.length > 0}
      <p class="row">
        <span class="eyebrow">Joined</span>{#each guests as { id, name } (id)}<span
            class="chip good"
          >
            <span class="truncate">{name}</span>
          </span>{/each}
      </p>
    {/if}
  </Tabs>
  {#snippet footer()}
    <button type="button" class="btn ghost" onclick={() => (replacing = true)}>
      <RefreshCw />Replace this link
    </button>
    <button type="button" class="btn" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

{#if replacing}
  <Confirm
    title="Replace this link?"
    action="Replace it"
    onconfirm={replace}
    onclose={() => (replacing = false)}
  >
    The old link stops working.
    {kind.invite === 'player'
      ? 'Players who have a seat keep it.'
      : 'Spectators and overlays will need the new one.'}
  </Confirm>
{/if}
