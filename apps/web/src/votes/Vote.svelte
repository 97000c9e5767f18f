<!-- @component A ruling that is open: a vote of the table or, where there is a GM, a request to them. -->
<script lang="ts">
  import VoteIcon from '@lucide/svelte/icons/vote';
  import { amountText, type VoteView } from '@roundkeeper/rules/table';
  import Banner from '../table/Banner.svelte';
  import { callToAct } from '../table/call-to-act.svelte.ts';
  import { useTable } from '../table/context.ts';
  import Stepper from '../ui/Stepper.svelte';

  const MOST_NAMED = 3;

  let { vote }: { vote: VoteView } = $props();

  const table = useTable();
  const mayAnswer = $derived(table.mayRule && vote.carried === undefined);
  const mine = $derived(table.me && vote.ballots[table.me.id]);
  const seconds = $derived(table.secondsLeft(vote.id));
  const awaited = $derived(vote.voters.filter((seat) => vote.ballots[seat] === undefined));
  const nameOf = (seat: string) => table.seats[seat]?.name ?? 'A player';

  const standing = $derived.by(() => {
    if (vote.carried !== undefined) {
      const agreed = vote.carried === true ? 'Agreed' : `Agreed on ${vote.carried}`;
      return `${agreed}. It is done as soon as play can go on.`;
    }

    const isOwn = vote.proposer === table.me?.id;
    const asks = isOwn ? 'You ask' : `${nameOf(vote.proposer)} asks`;
    if (isOwn && table.viewer.gm) return 'You asked, and it is now your call.';
    if (table.settings.hasGm) return `${asks} ${table.viewer.gm ? 'you' : 'the GM'}.`;
    if (table.me && mine === undefined) return `${asks} the table.`;

    if (awaited.length > MOST_NAMED) return `${awaited.length} have yet to vote.`;
    return `Waiting for ${awaited.map(nameOf).join(', ')}.`;
  });
  const { hasGm } = $derived(table.settings);

  let chosen = $state<number>();
  const named = $derived(typeof mine === 'number' ? mine : undefined);
  const amount = $derived(chosen ?? named ?? vote.suggested ?? vote.amount?.min ?? 0);
  const suggestion = $derived(
    vote.suggested === undefined ? '' : `Suggested: ${amountText(vote.suggested, vote.amount)}. `,
  );

  const cast = (ballot: boolean | number) =>
    table.send({ type: 'vote.cast', vote: vote.id, ballot });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void cast(amount);
  }

  callToAct(() => {
    if (!mayAnswer || mine !== undefined) return undefined;
    return hasGm ? 'Your ruling' : 'Your vote';
  });
</script>

{#snippet no()}
  <button type="button" class="btn small" aria-pressed={mine === false} onclick={() => cast(false)}>
    No
  </button>
{/snippet}

<Banner
  tone="accent"
  icon={VoteIcon}
  title={vote.question}
  text={suggestion + standing}
  detail={vote.detail}
>
  {#if seconds !== undefined}<span class="chip numeric" role="timer">{seconds} s</span>{/if}
  {#if mayAnswer && vote.amount}
    <form class="row" {onsubmit}>
      <Stepper
        label="Your amount"
        hideLabel
        value={amount}
        min={vote.amount.min}
        max={vote.amount.max}
        onchange={(value) => (chosen = value)}
      />
      <div class="row nowrap">
        <button class="btn small" aria-pressed={mine === amount}>
          {hasGm ? 'Allow it at' : 'Vote for'}
          {amountText(amount, vote.amount)}
        </button>
        {@render no()}
      </div>
    </form>
  {:else if mayAnswer}
    <button type="button" class="btn small" aria-pressed={mine === true} onclick={() => cast(true)}>
      Yes
    </button>
    {@render no()}
  {/if}
  {#if table.me?.id === vote.proposer || (table.viewer.gm && !mayAnswer)}
    <button
      type="button"
      class="btn small ghost"
      onclick={() => table.send({ type: 'vote.withdraw', vote: vote.id })}
    >
      Withdraw
    </button>
  {/if}
</Banner>
