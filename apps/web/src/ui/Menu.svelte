<!-- @component A button that opens a list of things to do. Without children it shows three dots. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Snippet } from 'svelte';
  import type { MenuItems } from './menu.ts';
  import Popover from './Popover.svelte';

  interface Props {
    label: string;
    items: MenuItems;
    class?: string;
    children?: Snippet;
  }

  let { label, items, class: classes = 'btn ghost icon small', children }: Props = $props();

  const entries = (menu: HTMLElement) => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const buttons = entries(event.currentTarget);
    const from = buttons.findIndex((button) => button === document.activeElement);
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;

    event.preventDefault();
    buttons.at(to % buttons.length)?.focus();
  }

  function focusFirst(menu: HTMLElement) {
    requestAnimationFrame(() => entries(menu)[0]?.focus());
  }
</script>

{#snippet trigger()}
  {#if children}{@render children()}{:else}<Ellipsis />{/if}
{/snippet}

{#snippet list(close: () => void)}
  <div
    role="menu"
    aria-label={label}
    tabindex="-1"
    onkeydown={(event) => (event.key === 'Tab' ? close() : move(event))}
    {@attach focusFirst}
  >
    {#each items.filter((item) => !!item) as item, index (index)}
      {#if item.divided && index > 0}<hr />{/if}
      <button
        type="button"
        role="menuitem"
        class={['btn ghost block', { danger: item.danger }]}
        disabled={item.disabled}
        onclick={() => {
          const { onselect } = item;
          close();
          onselect();
        }}
      >
        {#if item.icon}<item.icon />{/if}
        {item.label}
      </button>
    {/each}
  </div>
{/snippet}

<Popover {label} class={classes} {trigger} children={list} />

<style>
  div {
    display: grid;
    min-width: 11rem;
  }

  button {
    justify-content: start;
    gap: var(--space-3);
    padding-inline: var(--space-3);
    border-radius: var(--radius-sm);
    font-weight: 500;
    text-align: start;
    outline-offset: -2px;
  }

  hr {
    margin-block: var(--space-1);
  }
</style>
