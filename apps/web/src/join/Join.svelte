<script lang="ts">
  import { randomId } from '@roundkeeper/client';
  import { LIMITS, type Seated, type SessionInfo } from '@roundkeeper/protocol';
  import { distinctName, namesake } from '@roundkeeper/rules/table';
  import { go } from '../app/address.svelte.ts';
  import CardPage from '../app/CardPage.svelte';
  import { knownSeats, lastName } from '../app/known-seats.ts';
  import { keyLink, seatPath } from '../app/links.ts';
  import { server } from '../app/server.ts';
  import { cardOf } from '../games/registry.ts';
  import GmMark from '../seats/GmMark.svelte';
  import Field from '../ui/Field.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';

  let { info, invite }: { info: SessionInfo; invite: string } = $props();

  const game = $derived(cardOf(info.game)?.name);
  const task = new Task();
  const held = $derived(
    knownSeats(info.id).filter(({ seat }) => info.seats.some(({ id }) => id === seat)),
  );
  let name = $state(lastName.value);
  let returning = $state(false);

  const wanted = $derived(name.trim());
  const taken = $derived(namesake(wanted, info.seats));
  const given = $derived(wanted && distinctName(wanted, false, info.seats));

  // Asking again for the same thing reuses its id, so that a lost answer makes no second seat.
  const attemptIds: Record<string, string> = {};
  const idFor = (request: string) => (attemptIds[request] ??= randomId());

  const enter = ({ token }: Seated) => go(keyLink('', info.id, token));

  async function join() {
    enter(await server.join(info.id, { invite, name, id: idFor(`join ${name}`) }));
    lastName.value = name.trim();
  }

  async function askFor(seat: string) {
    enter(await server.askToReturn(info.id, { invite, seat, id: idFor(`return ${seat}`) }));
  }
</script>

<CardPage eyebrow="You are invited to play {info.name === game ? '' : game}" title={info.name}>
  {#if returning}
    <p class="muted">Which seat is yours? The GM or host will be asked to let you back in.</p>
    {#each info.seats as seat (seat.id)}
      <button type="button" class="btn seat" onclick={() => task.run(() => askFor(seat.id))}>
        <Portrait name={seat.name} size={32} round /><span class="truncate">{seat.name}</span>
        {#if seat.gm}<GmMark of={seat.name} />{/if}
      </button>
    {/each}
  {:else}
    <ul class="row" aria-label="At the table">
      {#each info.seats as seat (seat.id)}
        <li class="chip">
          <Portrait name={seat.name} size={22} round /><span class="truncate">{seat.name}</span>
          {#if seat.gm}<GmMark of={seat.name} />{/if}
        </li>
      {/each}
    </ul>
    {#each held as known (known.seat)}
      <a class="btn primary large" href={seatPath(info.id, known.seat)}>Continue as {known.name}</a>
    {/each}
    {#if info.locked}
      <p class="notice warn">This table is locked, so nobody new can sit down.</p>
    {:else}
      <form class="stack" onsubmit={task.submit(join)}>
        <Field
          label="Your name"
          help={held.length > 0 ? 'For somebody new, on a seat of their own.' : undefined}
        >
          <input
            bind:value={name}
            required
            maxlength={LIMITS.name}
            autocomplete="nickname"
            {@attach (input) => {
              if (held.length === 0) input.focus();
            }}
          />
        </Field>
        {#if given !== wanted}
          <p class="notice warn" role="status">
            <span>
              You will be called <bdi>{given}</bdi>, so that everybody knows who is who.
              {#if taken}If <bdi>{taken.name}</bdi> is you, choose “I already have a seat”.{/if}
            </span>
          </p>
        {/if}
        <button class={['btn large', { primary: held.length === 0 }]} disabled={task.busy}>
          Join the table
        </button>
      </form>
    {/if}
  {/if}
  <Problem text={task.problem} />
  <button type="button" class="btn ghost" onclick={() => (returning = !returning)}>
    {returning ? 'Back' : 'I already have a seat'}
  </button>
</CardPage>

<style>
  ul {
    justify-content: center;
  }
  .chip {
    padding: 2px var(--space-3) 2px 2px;
  }
  .seat {
    justify-content: start;
  }
</style>
