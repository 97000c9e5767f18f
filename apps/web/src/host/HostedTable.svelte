<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { HostedSession } from '@roundkeeper/protocol';
  import { forgetSeat, knownSeats } from '../app/known-seats.ts';
  import { seatPath } from '../app/links.ts';
  import { applyGameTheme } from '../app/theme.ts';
  import { cardOf } from '../games/registry.ts';
  import Confirm from '../ui/Confirm.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { when } from '../ui/time.ts';
  import { attempt } from '../ui/toast.svelte.ts';
  import { hostApi } from './host-api.ts';
  import type { Reach } from './reach.svelte.ts';

  interface Props {
    session: HostedSession;
    reach: Reach;
    ondelete: () => Promise<void>;
  }

  let { session, reach, ondelete }: Props = $props();

  const card = $derived(cardOf(session.game));
  const name = $derived(session.name ?? `Table ${session.id}`);
  const held = $derived(knownSeats().find((seat) => seat.session === session.id));
  let asking = $state<'seat' | 'delete'>();
  let gmPath = $state<string>();

  async function takeSeat() {
    gmPath = (await hostApi.newGmLink(session.id)).path;
  }

  async function remove() {
    await hostApi.delete(session.id);
    for (const seat of knownSeats()) if (seat.session === session.id) forgetSeat(seat);
    await ondelete();
  }
</script>

<li class="card row" {@attach applyGameTheme(card)}>
  <div class="about row nowrap">
    {#if card}<span class="icon-of-game"><card.icon /></span>{/if}
    <div class="grow">
      <p class="heading truncate">{name}</p>
      <small class="muted">
        {session.problem ?? `${card?.name ?? session.game} · last played ${when(session.played)}`}
      </small>
    </div>
  </div>
  <div class="row">
    {#if session.name !== undefined}
      {#if held}<a class="btn small" href={seatPath(held.session, held.seat)}>Open</a>{/if}
      <button type="button" class="btn small" onclick={() => (asking = 'seat')}>
        <KeyRound />Take the GM’s seat
      </button>
    {/if}
    <button
      type="button"
      class="btn ghost icon small"
      aria-label="Delete {name}"
      onclick={() => (asking = 'delete')}
    >
      <Trash2 />
    </button>
  </div>

  {#if asking === 'seat'}
    <Confirm
      title="Take the GM’s seat at {name}?"
      action="Take it"
      onconfirm={() => attempt(takeSeat)}
      onclose={() => (asking = undefined)}
    >
      You get a new link to the seat that holds this table’s keys. Every device that has that seat
      now is signed out.
    </Confirm>
  {:else if asking === 'delete'}
    <Confirm
      title="Delete {name}?"
      action="Delete it for good"
      onconfirm={() => attempt(remove)}
      onclose={() => (asking = undefined)}
    >
      Its characters, story and pictures are erased for everybody. Only a backup can bring them
      back.
    </Confirm>
  {:else if gmPath}
    <Dialog title="The GM’s seat at {name}" onclose={() => (gmPath = undefined)}>
      <p>Sit down yourself, or send this link to the table’s GM alone.</p>
      <CopyLink label="GM link" link={reach.origin + gmPath} qr={false} />
      {#snippet footer()}<a class="btn primary" href={gmPath}>Sit down here</a>{/snippet}
    </Dialog>
  {/if}
</li>

<style>
  li {
    --gap: var(--space-3);

    padding: var(--space-3) var(--space-4);
  }

  .about {
    --gap: var(--space-3);

    flex: 1 1 16rem;
  }

  .icon-of-game {
    display: grid;
    color: var(--accent);
  }
</style>
