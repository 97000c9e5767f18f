<!-- @component What the viewer can still do about the last result: amend it, hold it, or let it stand. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { listed } from '@roundkeeper/rules/encounter';
  import { isAttack, itemsOf } from '@roundkeeper/rules/games/overlord';
  import Hint from '../../../ui/Hint.svelte';
  import { shortcut } from '../../../ui/shortcuts.svelte.ts';
  import { dialogs } from '../dialogs.svelte.ts';
  import { isMine, useOverlord } from '../table.ts';
  import { amenders, claimants, concerned, offersTo } from './amenders.ts';
  import OfferButton from './OfferButton.svelte';

  const MOST_OFFERS = 3;

  const table = useOverlord();
  const { last, prompts, characters } = $derived(table.view);

  const fighters = $derived(concerned(table));
  const holder = $derived(fighters[0] ?? amenders(table)[0]);
  const offers = $derived(offersTo(table, fighters).slice(0, MOST_OFFERS));

  const questions = $derived(
    prompts.filter(({ on }) => characters[on] && isMine(table, characters[on])),
  );
  const falling = $derived((last && isAttack(last) && last.falling) || []);
  const isUrgent = $derived(questions.length > 0 && falling.length > 0);
  const canHold = $derived(holder && questions.length === 0 && !last?.heldBy?.includes(holder.id));

  // Hold reaches all gear. The bar offers it where an item does nothing until it is claimed.
  const offersGear = $derived(
    claimants(table).some((each) => {
      const named = each.sheet?.gear.filter(({ stat }) => stat).length ?? 0;
      const isOwn = each.owner === null || each.owner === table.viewer.seat;
      return isOwn && (!holder || itemsOf(table.view, each).length > named);
    }),
  );

  const overrulings = $derived.by(() => {
    if (!table.mayRule || !last) return [];
    const isAnothers = ({ by }: { by: string }) =>
      ![null, table.viewer.seat].includes(characters[by]?.owner ?? null);
    const result = last.id;

    const classes = (last.spends ?? []).filter((spend) => spend.doubled && isAnothers(spend));
    const gear = (last.claims ?? []).filter((claim) => !claim.overruled && isAnothers(claim));
    return [
      ...classes.map(({ by, class: name }) => ({
        says: `${name} does not fit`,
        command: { type: 'class.overrule', character: by, result, class: name } as const,
      })),
      ...gear.map(({ by, item }) => ({
        says: `${item} does not help`,
        command: { type: 'gear.overrule', character: by, result } as const,
      })),
    ];
  });

  async function hold() {
    if (!holder || !last) return;
    const by = holder.id;
    if (canHold && !(await table.send({ type: 'result.hold', character: by, result: last.id })))
      return;
    dialogs.open({ name: 'classes', by });
  }

  async function letStand() {
    for (const { id } of questions) await table.send({ type: 'prompt.pass', prompt: id });
  }

  shortcut({
    key: 'k',
    label: 'Hold the last roll, to spend a class',
    run: hold,
    when: () => !!holder,
  });
</script>

{#if last && (holder || questions.length > 0 || offersGear || overrulings.length > 0)}
  <div class={['amend', { urgent: isUrgent }]} role="group" aria-label="Amend the last roll">
    {#if isUrgent}
      <h2>{listed(falling.map((id) => characters[id]?.name ?? ''))} would fall. Spend a class?</h2>
    {:else if offers.length > 0}
      <p class="eyebrow">
        Spend a class on that roll?
        <Hint about="Classes">
          Once a fight, each class moves a roll or a stat by its level, doubled if it suits the
          moment. “Others” are the levels in classes that a sheet does not name. The offer lasts
          until the next action, and Hold makes the table wait while you choose.
        </Hint>
      </p>
    {/if}
    <div class="offers">
      {#each offers as offer (`${offer.by.id} ${offer.spent}`)}
        <OfferButton {offer} named={fighters.length > 1 || offer.by.owner !== table.viewer.seat} />
      {:else}
        <small class="muted">
          {holder ? 'A class' : 'Gear'} can change the last roll, until the next action.
        </small>
      {/each}
    </div>
    <div class="row answers">
      {#if offersGear}
        <button type="button" class="btn small" onclick={() => dialogs.open({ name: 'gear' })}>
          Gear
        </button>
      {/if}
      {#if holder}
        <button type="button" class="btn small" onclick={hold}>
          {#if canHold}<Hand /> Hold{:else}Classes{/if}
        </button>
      {/if}
      {#if questions.length > 0}
        <button type="button" class={['btn small', { danger: isUrgent }]} onclick={letStand}>
          {isUrgent ? 'Let it land' : 'Carry on'}
        </button>
      {/if}
    </div>
    {#each overrulings as { says, command } (`${command.character} ${says}`)}
      <button type="button" class="btn small ghost overrule" onclick={() => table.send(command)}>
        Overrule: {says}
      </button>
    {/each}
  </div>
{/if}

<style>
  .amend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);

    &:not(:last-child) {
      padding-bottom: var(--space-2);
      border-bottom: 1px solid var(--line);
    }
  }

  .eyebrow {
    flex-basis: 100%;
    margin-block: -4px -8px;

    :global(.words) {
      color: var(--text);
      font: 400 var(--text-sm) / 1.45 var(--font-body);
      letter-spacing: 0;
      text-transform: none;
    }
  }

  h2 {
    flex-basis: 100%;
    color: var(--bad);
    font-size: var(--text-md);
  }

  .offers {
    display: grid;
    flex: 1 1 8rem;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .overrule {
    flex-basis: 100%;
  }

  /* A phone has room for the best offer alone, unless a knockout hangs on it. */
  @container dock (width < 38rem) {
    .amend:not(.urgent) .offers > :global(:not(:first-child)) {
      display: none;
    }

    .urgent .offers {
      flex-basis: 100%;
      grid-auto-flow: row;
    }

    .urgent .answers {
      flex: 1;
      justify-content: space-between;
    }
  }

  @container dock (width >= 48rem) {
    .eyebrow {
      flex-basis: 8.5rem;
      margin: 0;
    }
  }
</style>
