<!-- @component One thing on the shelf, which can be duplicated or deleted. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { Prepared } from '@roundkeeper/rules/encounter';
  import { nameOf, renamer } from '@roundkeeper/rules/prep';
  import Confirm from '../../ui/Confirm.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Entry from '../Entry.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';

  interface Props {
    id: Id;
    item: Prepared;
    detail: string;
    /** The words on its main button. */
    action: string;
    onaction: () => void;
    /** Only a foe has phases. */
    onphases?: () => void;
  }

  let { id, item, detail, action, onaction, onphases }: Props = $props();

  const { shelf } = useWorkshop();
  const name = $derived(nameOf(item));

  let isDeleting = $state(false);

  function duplicate() {
    void shelf.put([{ item: renamer(shelf.items)(item) }]);
  }
</script>

<li class="card row nowrap">
  <Entry {name} sheet={item.kind === 'foe' ? item.sheet : undefined} {detail} size={44} />
  <button type="button" class="btn small" aria-label="{action} {name}" onclick={onaction}>
    {action}
  </button>
  <Menu
    label="More for {name}"
    items={[
      onphases && { label: 'Boss and phases', onselect: onphases },
      { label: 'Duplicate', onselect: duplicate },
      { label: 'Delete', danger: true, onselect: () => (isDeleting = true) },
    ]}
  />
  {#if isDeleting}
    <Confirm
      title="Delete {name}?"
      action="Delete"
      onconfirm={() => shelf.remove(id)}
      onclose={() => (isDeleting = false)}
    >
      Undo does not bring it back. Foes already at the table stay there.
    </Confirm>
  {/if}
</li>

<style>
  li {
    padding: var(--space-2);
    box-shadow: none;
  }
</style>
