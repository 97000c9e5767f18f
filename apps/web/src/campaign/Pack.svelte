<!-- @component What one character holds, or the stash. Whoever may handle a stack can open it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Coins from '@lucide/svelte/icons/coins';
  import Gem from '@lucide/svelte/icons/gem';
  import type { Id } from '@roundkeeper/protocol';
  import { controls } from '@roundkeeper/rules';
  import { describeGoods, stacksOf, type Stack } from '@roundkeeper/rules/campaign';
  import StackActions from './StackActions.svelte';
  import { useCampaign } from './table.ts';

  let { holder }: { holder: Id | null } = $props();

  const table = useCampaign();
  let opened = $state<Id>();

  const character = $derived(table.view.characters[holder ?? '']);
  const mayHandle = $derived(!table.readOnly && (!character || controls(table.viewer, character)));
  const coinsFirst = $derived(
    stacksOf(table.view, holder).sort((a, b) => Number(Boolean(a.name)) - Number(Boolean(b.name))),
  );
</script>

{#snippet line(stack: Stack)}
  {#if stack.name === undefined}<Coins />{:else}<Gem />{/if}
  <span class="grow">
    <b>{describeGoods(stack)}</b>
    {#if stack.note}<small class="muted">{stack.note}</small>{/if}
  </span>
{/snippet}

{#each coinsFirst as stack (stack.id)}
  {const isOpen = $derived(opened === stack.id)}
  <div class="entry">
    {#if mayHandle}
      <button
        type="button"
        class="line"
        aria-expanded={isOpen}
        onclick={() => (opened = isOpen ? undefined : stack.id)}
      >
        {@render line(stack)}
        <ChevronDown />
      </button>
      {#if isOpen}<StackActions {stack} ondone={() => (opened = undefined)} />{/if}
    {:else}
      <p class="line">{@render line(stack)}</p>
    {/if}
  </div>
{/each}

<style>
  .entry {
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--sunken);
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--tap);
    padding: var(--space-2) var(--space-3);
    border: 0;
    background: none;
    color: inherit;
    text-align: start;
    overflow-wrap: anywhere;

    > :global(svg) {
      flex: none;
      color: var(--accent);
    }

    &[aria-expanded='true'] > :global(svg:last-child) {
      rotate: 180deg;
    }
  }

  small {
    display: block;
  }
</style>
