<!-- @component A scene or a person in its list: a name that opens it, a main button and a menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItems } from '../../ui/menu.ts';

  interface Props {
    name: string;
    detail: string;
    active: boolean;
    items: MenuItems;
    figure: Snippet;
    /** The main button. */
    children: Snippet;
    onedit: () => void;
    ondelete: () => void;
  }

  let { name, detail, active, items, figure, children, onedit, ondelete }: Props = $props();

  let isDeleting = $state(false);
</script>

<li class={['card row nowrap', { active }]}>
  <button type="button" class="open grow row nowrap" title="Edit" onclick={onedit}>
    {@render figure()}
    <span class="grow">
      <b class="heading truncate">{name}</b>
      <small class="muted truncate">{detail}</small>
    </span>
  </button>
  {@render children()}
  <Menu
    label="More for {name}"
    items={[
      { label: 'Edit', onselect: onedit },
      ...items,
      { label: 'Delete', danger: true, divided: true, onselect: () => (isDeleting = true) },
    ]}
  />
  {#if isDeleting}
    <Confirm
      title="Delete {name}?"
      action="Delete"
      onconfirm={ondelete}
      onclose={() => (isDeleting = false)}
    >
      Undo does not bring back what is deleted. What the table has seen stays.
    </Confirm>
  {/if}
</li>

<style>
  li {
    padding: var(--space-2);
  }

  .open {
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }

  b,
  small {
    display: block;
    white-space: nowrap;
  }
</style>
