<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { knownSeats, type KnownSeat } from '../app/known-seats.ts';
  import { seatPath } from '../app/links.ts';
  import { notifications } from '../app/preferences.ts';
  import { forgetForGood, recoverSeats } from '../app/recovery.ts';
  import { applyGameTheme } from '../app/theme.ts';
  import { cardOf } from '../games/registry.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { when } from '../ui/time.ts';
  import { attempt } from '../ui/toast.svelte.ts';

  let forgetting = $state.raw<KnownSeat>();

  // If it fails, the next visit tries again.
  recoverSeats().catch(() => {});

  async function forget(seat: KnownSeat) {
    await forgetForGood(seat);
    if (notifications.value) await (await import('../alerts/push.ts')).stopCalling(seat);
  }
</script>

{#if knownSeats().length > 0}
  <section class="stack" aria-labelledby="tables">
    <h2 id="tables" class="eyebrow">Your tables</h2>
    <ul class="grid" style:--column="18rem">
      {#each knownSeats() as held (held.token)}
        {const card = $derived(cardOf(held.game))}
        <li class="card row nowrap" {@attach applyGameTheme(card)}>
          <a class="row nowrap grow" href={seatPath(held.session, held.seat)}>
            {#if card}<span class="seal"><card.icon /></span>{/if}
            <span class="grow">
              <span class="heading truncate">{held.title}</span>
              <small class="muted truncate">
                {card?.name} · {held.name} · {when(held.visitedAt)}
              </small>
            </span>
          </a>
          <button
            type="button"
            class="btn ghost icon small"
            aria-label="Forget {held.title}"
            onclick={() => (forgetting = held)}
          >
            <X />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if forgetting}
  {const held = $derived(forgetting)}
  <Confirm
    title="Forget {held.title}?"
    action="Forget it"
    onconfirm={() => attempt(() => forget(held))}
    onclose={() => (forgetting = undefined)}
  >
    The session stays on the server, but this browser loses the key to your seat. To come back you
    will need a new link.
  </Confirm>
{/if}

<style>
  li {
    padding: 0 var(--space-2) 0 0;
  }
  li:hover {
    border-color: var(--accent-line);
  }

  a {
    --gap: var(--space-3);

    padding: var(--space-3);
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }

  .truncate {
    display: block;
  }

  .seal {
    display: grid;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
