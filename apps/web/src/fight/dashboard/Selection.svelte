<!-- @component Selects combatants by the side, and rules on all who are selected. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { ENCOUNTER_LIMITS, type Seen } from '@roundkeeper/rules/encounter';
  import type { Snippet } from 'svelte';
  import Menu from '../../ui/Menu.svelte';
  import { shortcut } from '../../ui/shortcuts.svelte.ts';
  import { useArena } from '../context.svelte.ts';
  import type { Side } from '../order.ts';
  import ConditionDialog from './ConditionDialog.svelte';
  import { groupMenu } from './menus.ts';

  interface Props {
    ticked: Set<Id>;
    sides: Side[];
    /** Shown in place of the rulings while nobody is selected. */
    children: Snippet;
  }

  let { ticked, sides, children }: Props = $props();

  const arena = useArena();
  const group = $derived(arena.everybody.filter(({ id }) => ticked.has(id)));
  const characters = $derived(group.map(({ id }) => id));

  let amount = $state<number | null>(null);
  let amountField = $state<HTMLInputElement>();
  let isNamingCondition = $state(false);

  const areTicked = (members: Seen[]) => members.every(({ id }) => ticked.has(id));

  function toggle(members: Seen[]) {
    const untick = areTicked(members);
    for (const { id } of members) {
      if (untick) ticked.delete(id);
      else ticked.add(id);
    }
  }

  async function change(event: SubmitEvent) {
    event.preventDefault();
    const type = event.submitter?.dataset.heals ? 'health.heal' : 'health.damage';
    if (amount && (await arena.send({ type, characters, amount }))) amount = null;
  }

  const when = () => group.length > 0;
  const setHidden = () => !group.every(({ hidden }) => hidden);
  shortcut({
    key: 'x',
    label: 'Select everybody, or nobody',
    run: () => toggle(when() ? group : arena.everybody),
  });
  shortcut({
    key: 'd',
    label: 'Damage or heal the selected',
    run: () => amountField?.focus(),
    when,
  });
  shortcut({
    key: 'c',
    label: 'Give the selected a condition',
    run: () => (isNamingCondition = true),
    when,
  });
  shortcut({
    key: 'h',
    label: 'Hide or reveal the selected',
    run: () => arena.send({ type: 'combatants.set', characters, to: { hidden: setHidden() } }),
    when: () => when() && arena.table.viewer.gm,
  });
</script>

<div class="selection row spread">
  <div class="row" role="group" aria-label="Select a side" style:--gap="var(--space-1)">
    <span class="eyebrow">Select</span>
    {#each sides as { name, members } (name)}
      <button
        type="button"
        class="chip"
        aria-pressed={areTicked(members)}
        onclick={() => toggle(members)}
      >
        <span class="truncate">{name}</span>
      </button>
    {/each}
  </div>

  {#if group.length > 0}
    <button type="button" class="btn ghost small deselect" onclick={() => ticked.clear()}>
      Deselect {group.length}
    </button>
    <form class="row" aria-label="The selected" onsubmit={change}>
      <input
        bind:this={amountField}
        bind:value={amount}
        type="number"
        aria-label="Amount"
        placeholder="Amount"
        required
        min="1"
        max={ENCOUNTER_LIMITS.health}
      />
      <button class="btn small danger">Damage</button>
      <button class="btn small" data-heals="yes">Heal</button>
      <button type="button" class="btn small" onclick={() => (isNamingCondition = true)}>
        Condition
      </button>
      <Menu label="More for the selected" class="btn icon small" items={groupMenu(arena, group)} />
    </form>
  {:else}
    {@render children()}
  {/if}
</div>

{#if isNamingCondition}
  <ConditionDialog {group} onclose={() => (isNamingCondition = false)} />
{/if}

<style>
  .selection {
    position: sticky;
    z-index: 4;
    /* Into the page's padding, or a strip of what scrolls by would show above it. */
    top: calc(var(--space-3) * -1);
    row-gap: var(--space-1);
    border-radius: var(--radius-sm);

    &:has(form) {
      padding-inline: var(--space-2);
      background: var(--sunken);
      box-shadow: 0 0 0 4px var(--sunken);
    }

    &:not(:has(form)) {
      position: static;
    }
  }

  .chip {
    max-width: 9rem;
  }

  form {
    --gap: var(--space-1);
  }

  input {
    width: 6.5rem;
    min-height: 2rem;
    padding-block: 0;
  }

  .deselect {
    margin-inline-end: auto;
  }

  @container scene (width < 30rem) {
    .selection:has(form) {
      padding-inline: 0;
    }

    .deselect {
      margin-inline: auto 0;
    }

    form {
      flex: 1 0 100%;

      > .btn {
        padding-inline: 6px;
      }
    }

    input {
      flex: 1;
      width: 4rem;
      padding-inline: 6px;
    }
  }
</style>
