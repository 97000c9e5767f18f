<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { describeResult, involvedIn, namesOf } from '@roundkeeper/rules/games/overlord';
  import Dialog from '../../../ui/Dialog.svelte';
  import Choose from '../Choose.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';
  import { amenders, claimants, offersTo } from './amenders.ts';
  import ByHand from './ByHand.svelte';
  import GearClaims from './GearClaims.svelte';
  import { HandPick } from './hand-pick.svelte.ts';
  import OfferButton from './OfferButton.svelte';

  /** More would push the choice by hand out of a phone's sight. */
  const MOST_OFFERS = 3;

  const { by } = dialogs.opened ?? {};

  const table = useOverlord();
  const resultId = table.view.last?.id;
  let chosen = $state<Id>();

  const result = $derived(table.view.last?.id === resultId ? table.view.last : undefined);
  const fighters = $derived(amenders(table));
  const fighter = $derived(fighters.find(({ id }) => id === (chosen ?? by)) ?? fighters[0]);
  const line = $derived(result && describeResult(result, namesOf(table.view, involvedIn(result))));
  const question = $derived(table.view.prompts.find(({ on }) => on === by));
  const seconds = $derived(question && table.secondsLeft(question.id));

  const pick = new HandPick(table, {
    get by() {
      return fighter;
    },
    get result() {
      return result;
    },
  });
  const { offer } = $derived(pick);

  function choose(id: Id) {
    chosen = id;
    pick.chosenDirection = undefined;
  }

  function close() {
    if (question?.kind === 'hold') void table.send({ type: 'prompt.pass', prompt: question.id });
    dialogs.close();
  }
</script>

<Dialog title="Spend a class" onclose={close}>
  {#if !result}
    <p class="notice">Play has moved on from that roll.</p>
  {:else}
    <div class="notice stack" style:--gap="var(--space-1)">
      <b>{line?.told}</b>
      {#each line?.detail ?? [] as step, place (place)}<small class="muted">{step}</small>{/each}
    </div>
    {#if fighter}
      <Choose label="Whose class" options={fighters} bind:value={() => fighter.id, choose} />
      {#each offersTo(table, [fighter]).slice(0, MOST_OFFERS) as each (each.spent)}<OfferButton
          offer={each}
        />{/each}
      <h3 class="eyebrow">Choose for yourself</h3>
      <ByHand {pick} {result} />
    {:else}
      <p class="muted">You have no class left to spend.</p>
    {/if}
    {#each claimants(table) as claimant (claimant.id)}
      <GearClaims fighter={claimant} {result} />
    {/each}
  {/if}
  {#snippet footer()}
    {#if offer}
      <p class="would" aria-live="polite">
        <b>{offer.spent}:</b>
        {offer.says}.
        {#if offer.how !== offer.says}<span class="muted">It {offer.how}.</span>{/if}
      </p>
    {/if}
    <small class="grow muted">
      {seconds === undefined ? 'Each class works once.' : `The table waits ${seconds} s more.`}
    </small>
    <button type="button" class={['btn', { primary: !offer }]} onclick={close}>Done</button>
    {#if offer}
      <button
        type="button"
        class={['btn', { primary: offer.gain > 0 }]}
        onclick={() => table.send(offer.command)}
      >
        Spend
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .would {
    flex-basis: 100%;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .would b {
    color: var(--accent);
  }

  small.grow {
    flex-basis: 0;
  }
</style>
