<!-- @component The bestiary's foes and the game's own, a tap for each. -->
<script lang="ts">
  import Hammer from '@lucide/svelte/icons/hammer';
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { FOES, type BaseSheet } from '@roundkeeper/rules/encounter';
  import { shelved } from '@roundkeeper/rules/prep';
  import { SvelteMap } from 'svelte/reactivity';
  import { OpenDocument } from '../../table/open-document.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { outcomeOf } from '../../ui/request.svelte.ts';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { fieldsAreValid } from '../../ui/validity.ts';
  import { useArena } from '../context.svelte.ts';
  import Sample from '../sheets/Sample.svelte';
  import SheetEditor from '../sheets/SheetEditor.svelte';
  import WithKit from '../sheets/WithKit.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const arena = useArena();
  const { viewer } = arena.table;
  const shelf = new OpenDocument(arena.table, 'shelf');

  // Kept as a half-built foe is, or a reload would bring that foe back and forget that it is hidden.
  const options = arena.table.draft('foes', { count: 1, side: FOES, hidden: false, veiled: false });
  let fields = $state<HTMLElement>();
  let isBuilding = $state(false);

  const summary = $derived.by(() => {
    const { count, side, hidden, veiled } = options.value;
    const secrecy = [hidden && 'hidden', veiled && 'veiled'].filter(Boolean).join(' and ');
    return `Saving adds ${count} to the side ${side.trim() || FOES}, ${secrecy || 'in the open'}.`;
  });

  function send(sheet: BaseSheet) {
    const { count, side, hidden, veiled } = options.value;
    return arena.addFoes({ sheet, count, side: side.trim() || FOES, hidden, veiled });
  }

  function close() {
    options.clear();
    onclose();
  }

  async function addBuilt(sheet: BaseSheet) {
    const isTaken = await send(sheet);
    if (isTaken) close();
    return isTaken;
  }

  /** The vote that a tap on each name has called. */
  const called = new SvelteMap<string, Id>();
  const isBeingVotedOn = (name: string) => arena.table.asking.includes(called.get(name) ?? '');

  async function add(sheet: BaseSheet) {
    if (isBeingVotedOn(sheet.name) || !fieldsAreValid(fields)) return;
    const { votes } = await outcomeOf(arena.table, () => send(sheet));
    for (const vote of votes) called.set(sheet.name, vote);
  }

  function present({ name }: BaseSheet): string | false {
    if (isBeingVotedOn(name)) return 'Put to a vote';
    const alike = arena.everybody.filter(({ sheet }) => sheet?.name === name);
    return alike.length > 0 && `${alike.length} here`;
  }
</script>

<Dialog title="Add foes" wide onclose={close}>
  {#if !viewer.gm}
    <p class="notice info">There is no GM, so your pick is put to a vote of those present.</p>
  {/if}
  <div class="grid options" bind:this={fields}>
    <Stepper
      label="How many a tap adds"
      bind:value={options.value.count}
      min={1}
      max={LIMITS.characters}
    />
    <label class="row nowrap spread">
      <span class="label">Their side</span><input
        bind:value={options.value.side}
        maxlength={LIMITS.name}
      />
    </label>
    {#if viewer.gm}
      <Toggle
        label="Hidden"
        help="Only you know of them, until they act."
        bind:checked={options.value.hidden}
      />
      <Toggle
        label="Veiled"
        help="Only you see their stats and rolls."
        bind:checked={options.value.veiled}
      />
    {/if}
  </div>

  <WithKit>
    {#snippet children(kit)}
      {#if shelf.isLoading}<Loading />{/if}
      <div class="grid" role="group" aria-label="Foes" style:--column="17rem">
        {#each shelved(kit, shelf.items) as { id, item } (id)}
          {#if item.kind === 'foe'}
            <Sample
              sheet={item.sheet}
              blurb="From your bestiary."
              note={present(item.sheet)}
              onpick={() => add(item.sheet)}
            />
          {/if}
        {/each}
        {#each kit.stockFoes as { sheet, blurb } (sheet.name)}
          <Sample {sheet} {blurb} note={present(sheet)} onpick={() => add(sheet)} />
        {/each}
      </div>
    {/snippet}
  </WithKit>

  {#snippet footer()}
    <button type="button" class="btn" onclick={() => (isBuilding = fieldsAreValid(fields))}>
      <Hammer /> Build a foe
    </button>
    <button type="button" class="btn primary" onclick={close}>Done</button>
  {/snippet}
</Dialog>

{#if isBuilding}
  <SheetEditor
    draft="sheet.foe"
    foe
    note={summary}
    onsave={addBuilt}
    onclose={() => (isBuilding = false)}
  />
{/if}

<style>
  .options {
    --column: 20rem;
    --gap: var(--space-2) var(--space-6);
  }

  input {
    width: 10rem;
  }
</style>
