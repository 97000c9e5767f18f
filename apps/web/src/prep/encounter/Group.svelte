<!-- @component Some foes of one kind in the encounter. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { BaseSheet, FoeGroup } from '@roundkeeper/rules/encounter';
  import SheetEditor from '../../fight/sheets/SheetEditor.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Entry from '../Entry.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';

  interface Props {
    group: FoeGroup;
    place: number;
    /** Tells it from the other groups, wherever it moves in the list. */
    key: string;
  }

  let { group, place, key }: Props = $props();

  const { arena, draft } = useWorkshop();
  const { sheet, count = 1, side, hidden = false, veiled = false } = $derived(group);
  // A file can make some groups automatic and not others, which the switch below them cannot show.
  const isException = $derived(group.automatic && !draft.automatic);
  const detail = $derived(
    [arena.screens.describe(sheet), veiled && 'veiled', isException && 'automatic', side]
      .filter(Boolean)
      .join(' · '),
  );

  let isEditing = $state(false);

  const change = (to: Partial<FoeGroup>) => draft.change(place, to);

  function save(edited: BaseSheet) {
    change({ sheet: edited });
    return Promise.resolve(true);
  }
</script>

<li class={['stack', { hidden: hidden && arena.table.viewer.gm }]}>
  <div class="row nowrap">
    <Entry name={sheet.name} {sheet} {detail} />
    <Menu
      label="More for {sheet.name}"
      items={[
        { label: 'Edit the sheet', onselect: () => (isEditing = true) },
        arena.table.viewer.gm && {
          label: veiled ? 'Show stats and rolls' : 'Veil stats and rolls',
          onselect: () => change({ veiled: !veiled }),
        },
        { label: 'Remove', danger: true, onselect: () => draft.remove(place) },
      ]}
    />
  </div>
  <div class="row spread nowrap">
    <Stepper
      label="Number of {sheet.name}"
      hideLabel
      value={count}
      min={1}
      max={count + Math.max(0, draft.room)}
      onchange={(wanted) => change({ count: wanted })}
    />
    {#if arena.table.viewer.gm}
      <button
        type="button"
        class="btn"
        aria-label="Hide {sheet.name}"
        aria-pressed={hidden}
        title="Only you know of them, until they act"
        onclick={() => change({ hidden: !hidden })}
      >
        <EyeOff /> Hide
      </button>
    {/if}
  </div>
  {#if isEditing}<SheetEditor
      draft="lineup.{key}"
      foe
      {sheet}
      onsave={save}
      onclose={() => (isEditing = false)}
    />{/if}
</li>

<style>
  li {
    --gap: var(--space-1);

    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .hidden {
    border: 1px dashed var(--secret);
  }

  .spread {
    --tap: 2.25rem;
  }
</style>
