<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Choose from '../Choose.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';
  import { amenders, offersTo } from './amenders.ts';
  import ByHand from './ByHand.svelte';
  import OfferButton from './OfferButton.svelte';

  const { by } = dialogs.opened ?? {};

  const table = useOverlord();
  const resultId = table.view.last?.id;
  let chosen = $state<Id>();

  const result = $derived(table.view.last?.id === resultId ? table.view.last : undefined);
  const fighters = $derived(amenders(table));
  const fighter = $derived(fighters.find(({ id }) => id === (chosen ?? by)) ?? fighters[0]);
  const line = $derived(table.feed.findLast(({ kind, detail }) => kind === 'move' && detail));
  const question = $derived(table.view.prompts.find(({ on }) => on === by));
  const seconds = $derived(question && table.secondsLeft(question.id));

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
      <b>{line?.text}</b>
      {#each line?.detail ?? [] as step, place (place)}<small class="muted">{step}</small>{/each}
    </div>
    {#if fighter}
      <Choose
        label="Whose class"
        options={fighters}
        bind:value={() => fighter.id, (id) => (chosen = id)}
      />
      {#each offersTo(table, [fighter]) as offer (offer.spent)}<OfferButton {offer} />{/each}
      <h3 class="eyebrow">Choose for yourself</h3>
      <ByHand by={fighter} {result} />
    {:else}
      <p class="muted">You have no class left to spend.</p>
    {/if}
  {/if}
  {#snippet footer()}
    <small class="grow muted">
      {seconds === undefined ? 'Each class works once.' : `The table waits ${seconds} s more.`}
    </small>
    <button type="button" class="btn primary" onclick={close}>Done</button>
  {/snippet}
</Dialog>
