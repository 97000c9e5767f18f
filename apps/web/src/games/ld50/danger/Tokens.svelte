<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { MOST_DOOM, type Story } from '@roundkeeper/rules/games/ld50';
  import Hint from '../../../ui/Hint.svelte';
  import DeedDialog from './DeedDialog.svelte';

  let { story, editable = false }: { story: Story; editable?: boolean } = $props();

  let gaining = $state<'doom' | 'inspiration'>();

  const tokens = $derived([
    {
      name: 'INSPIRATION',
      gain: 'inspiration' as const,
      held: Number(story.inspired),
      most: 1,
      help: 'Gain it by acting on your hero’s virtues or flaws. Spend it to roll any d20 again, even the one that would kill you.',
    },
    {
      name: 'DOOM',
      gain: 'doom' as const,
      held: story.doom,
      most: MOST_DOOM,
      help: 'Gain it by acting against your hero’s nature. It turns the Oracle against you, and each failure takes one away.',
    },
  ]);
</script>

<ul class="stack">
  {#each tokens as { name, gain, held, most, help } (name)}
    <li class={['row nowrap', gain]}>
      <span class="eyebrow">{name}</span>
      <Hint about={name}>{help}</Hint>
      <span class="pips grow" role="img" aria-label="{name} {held} of {most}">
        {#each { length: most }, index (index)}<i class={{ held: index < held }}></i>{/each}
      </span>
      {#if editable}
        <button
          type="button"
          class="btn icon small"
          aria-label="Gain {name}"
          disabled={held >= most || story.pending !== null}
          onclick={() => (gaining = gain)}
        >
          <Plus />
        </button>
      {/if}
    </li>
  {/each}
  <li class="row nowrap">
    <span class="eyebrow">XP</span>
    <Hint about="XP">
      Each success gives 1. After a failure you can train that pair: level 1 is free, and each later
      one costs as much XP as the level you have.
    </Hint>
    <b class="xp heading grow">{story.xp}</b>
  </li>
</ul>

{#if gaining}
  <DeedDialog token={gaining} onclose={() => (gaining = undefined)} />
{/if}

<style>
  ul {
    --gap: var(--space-1);
  }

  li {
    --gap: var(--space-1);

    min-height: 2rem;
  }

  .pips {
    display: flex;
    justify-content: end;
    gap: 0.4rem;
    padding-inline: var(--space-2);
    color: var(--accent);
  }

  .doom .pips {
    color: var(--secret);
  }

  i {
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid var(--line-strong);
    rotate: 45deg;
    transition: var(--slow);
  }

  i.held {
    border-color: currentColor;
    background: currentColor;
    box-shadow: 0 0 8px currentColor;
  }

  .xp {
    padding-inline: var(--space-2);
    font-size: var(--text-lg);
    text-align: end;
  }
</style>
