<script lang="ts">
  import VoteIcon from '@lucide/svelte/icons/vote';
  import type { VoteView } from '@roundkeeper/rules/table';
  import Banner from '../table/Banner.svelte';
  import { callToAct } from '../table/call-to-act.svelte.ts';
  import { useTable } from '../table/context.ts';
  import Stepper from '../ui/Stepper.svelte';

  let { vote }: { vote: VoteView } = $props();

  const table = useTable();
  const mine = $derived(table.me && vote.ballots[table.me.id]);
  const seconds = $derived(table.secondsLeft(vote.id));
  const awaited = $derived(vote.voters.filter((seat) => vote.ballots[seat] === undefined));
  const names = $derived(awaited.map((seat) => table.seats[seat]?.name).join(', '));

  let chosen = $state<number>();
  const amount = $derived(
    chosen ?? Number(mine ?? vote.ballots[vote.proposer] ?? vote.amount?.min),
  );

  const cast = (ballot: boolean | number) =>
    table.send({ type: 'vote.cast', vote: vote.id, ballot });

  callToAct(() => (table.me && mine === undefined ? 'Your vote' : undefined));
</script>

<Banner tone="accent" icon={VoteIcon} title={vote.question} text="Waiting for {names}.">
  {#if seconds !== undefined}<span class="chip numeric" role="timer">{seconds} s</span>{/if}
  {#if table.me && vote.amount}
    <Stepper
      label="Your amount"
      hideLabel
      value={amount}
      min={vote.amount.min}
      max={vote.amount.max}
      onchange={(value) => (chosen = value)}
    />
    <button
      type="button"
      class="btn small"
      aria-pressed={mine === amount}
      onclick={() => cast(amount)}
    >
      Vote {amount}
    </button>
  {:else if table.me}
    <button type="button" class="btn small" aria-pressed={mine === true} onclick={() => cast(true)}>
      Yes
    </button>
    <button
      type="button"
      class="btn small"
      aria-pressed={mine === false}
      onclick={() => cast(false)}
    >
      No
    </button>
  {/if}
  {#if table.me?.id === vote.proposer}
    <button
      type="button"
      class="btn small ghost"
      onclick={() => table.send({ type: 'vote.withdraw', vote: vote.id })}
    >
      Withdraw
    </button>
  {/if}
</Banner>
