<script lang="ts">
  import { openEarly, randomId } from '@roundkeeper/client';
  import { LIMITS, type SessionInfo } from '@roundkeeper/protocol';
  import { distinctName, namesake } from '@roundkeeper/rules/table';
  import { untrack } from 'svelte';
  import { go } from '../app/address.svelte.ts';
  import CardPage from '../app/CardPage.svelte';
  import { lastName } from '../app/known-seats.ts';
  import { keyLink } from '../app/links.ts';
  import { server } from '../app/server.ts';
  import { cardOf, loadScreens } from '../games/registry.ts';
  import GmMark from '../seats/GmMark.svelte';
  import { afterPaint } from '../ui/after-paint.ts';
  import Field from '../ui/Field.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Loading from '../ui/Loading.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { noteNewSeat } from './arrival.svelte.ts';
  import { openSeats } from './open-seats.ts';
  import { rememberRequest } from './requests.ts';

  type Seat = SessionInfo['seats'][number];

  let { info, invite }: { info: SessionInfo; invite: string } = $props();

  const game = $derived(cardOf(info.game)?.name);
  const task = new Task();
  let tokens = $state.raw<Map<string, string>>();
  let name = $state(lastName.value);
  let hostSeat = $state.raw<Seat>();

  void untrack(() => openSeats(info.id)).then((found) => {
    tokens = found;
    // That name's seat is offered above, so the form is for somebody else.
    if (taken && found.has(taken.id)) name = '';
  });
  const held = $derived(info.seats.filter(({ id }) => tokens?.has(id)));
  const others = $derived(info.seats.filter(({ id }) => !tokens?.has(id)));
  /** With only its host there, nearly everybody who comes is new. */
  const isNewTable = $derived(info.seats.length === 1 && held.length === 0 && !info.locked);

  const wanted = $derived(name.trim());
  const taken = $derived(namesake(wanted, info.seats));
  const given = $derived(wanted && distinctName(wanted, false, info.seats));

  // Asking again for the same thing reuses its id, so that a lost answer makes no second seat.
  const attemptIds: Record<string, string> = {};
  const idFor = (request: string) => (attemptIds[request] ??= randomId());

  const enter = (token: string) => go(keyLink('', info.id, token));

  // The table is made ready while the guest types. Whatever fails here is met again on the way in.
  const connectEarly = () => openEarly(server.url, info.id);
  connectEarly();
  afterPaint()
    .then(() => loadScreens(info.game))
    .catch(() => {});

  async function join() {
    connectEarly();
    const { token } = await server.join(info.id, { invite, name, id: idFor(`join ${name}`) });
    lastName.value = wanted;
    noteNewSeat(token, info);
    enter(token);
  }

  async function askFor({ id: seat }: Seat) {
    const asking = { invite, seat, id: idFor(`return ${seat}`) };
    const { token } = await server.askToReturn(info.id, asking);
    rememberRequest(info.id, { seat, token, invite });
    enter(token);
  }

  async function returnTo(seat: Seat) {
    const token = tokens?.get(seat.id);
    if (token) enter(token);
    else if (seat.host) hostSeat = seat;
    else await askFor(seat);
  }
</script>

{#snippet names()}
  <section class="stack" aria-labelledby="returning">
    <h2 id="returning" class="label">Played here before? Choose your seat.</h2>
    <ul class="row">
      {#each others as seat (seat.id)}
        <li>
          <button type="button" class="btn seat" onclick={() => task.run(() => returnTo(seat))}>
            <Portrait name={seat.name} size={28} round /><span class="truncate">{seat.name}</span>
            {#if seat.gm}<GmMark of={seat.name} />{/if}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/snippet}

{#snippet newcomer()}
  <form class="stack" onsubmit={task.submit(() => (taken ? returnTo(taken) : join()))}>
    <Field label={isNewTable ? 'Your name' : 'New here? Your name'}>
      <input
        bind:value={name}
        oninput={connectEarly}
        required
        maxlength={LIMITS.name}
        autocomplete="nickname"
        {@attach (input) => {
          if (isNewTable) input.focus();
        }}
      />
    </Field>
    {#if taken}
      <p class="notice warn" role="status">
        <span><bdi>{taken.name}</bdi> has a seat here already. Is that you?</span>
      </p>
      <button class="btn large primary" disabled={task.busy}>Yes, back to my seat</button>
      <button type="button" class="btn" disabled={task.busy} onclick={() => task.run(join)}>
        <span class="truncate">No, join as <bdi>{given}</bdi></span>
      </button>
    {:else}
      {#if given !== wanted}
        <p class="notice warn" role="status">
          <span>You will be called <bdi>{given}</bdi>, so that everybody knows who is who.</span>
        </p>
      {/if}
      <button class={['btn large', { primary: held.length === 0 }]} disabled={task.busy}>
        Join the table
      </button>
    {/if}
  </form>
{/snippet}

<CardPage eyebrow="You are invited to play {info.name === game ? '' : game}" title={info.name}>
  {#if !tokens}
    <Loading />
  {:else if hostSeat}
    {const seat = $derived(hostSeat)}
    <Lazy load={() => import('./HostSeat.svelte')}>
      {#snippet children(HostSeat)}
        <HostSeat session={info.id} onask={() => task.run(() => askFor(seat))} />
      {/snippet}
    </Lazy>
    <button type="button" class="btn ghost" onclick={() => (hostSeat = undefined)}>Back</button>
  {:else if isNewTable}
    {@render newcomer()}
    <hr />
    {@render names()}
  {:else}
    {#each held as seat (seat.id)}
      <button type="button" class="btn primary large" onclick={() => returnTo(seat)}>
        <span class="truncate">Continue as {seat.name}</span>
      </button>
    {/each}
    {#if others.length > 0}{@render names()}{/if}
    <hr />
    {#if info.locked}
      <p class="notice warn">This table is locked, so nobody new can sit down.</p>
    {:else}
      {@render newcomer()}
    {/if}
  {/if}
  <Problem text={task.problem} />
</CardPage>

<style>
  section {
    --gap: var(--space-2);
  }
  h2 {
    font-family: var(--font-body);
    letter-spacing: normal;
  }
  li,
  .seat {
    max-width: 100%;
  }
  .seat {
    padding-left: var(--space-2);
  }
</style>
