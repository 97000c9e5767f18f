<!-- @component The bestiary's foes and the game's own, a tap for each. -->
<script lang="ts">
  import Hammer from '@lucide/svelte/icons/hammer';
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { FOES, type BaseSheet } from '@roundkeeper/rules/encounter';
  import { shelved } from '@roundkeeper/rules/prep';
  import { SvelteMap } from 'svelte/reactivity';
  import Dialog from '../../ui/Dialog.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { useArena } from '../context.svelte.ts';
  import OpenVotes from '../OpenVotes.svelte';
  import Sample from '../sheets/Sample.svelte';
  import WithKit from '../sheets/WithKit.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const arena = useArena();
  const { viewer } = arena.table;

  let count = $state(1);
  let side = $state(FOES);
  let hidden = $state(false);
  let veiled = $state(false);

  /** The vote that a tap on each name has called. */
  const called = new SvelteMap<string, Id>();
  const votes = $derived(Object.keys(arena.table.settings.votes));
  const isBeingVotedOn = (name: string) => votes.includes(called.get(name) ?? '');

  async function add(sheet: BaseSheet) {
    if (isBeingVotedOn(sheet.name)) return;
    const before = votes;
    await arena.addFoes({ sheet, count, side, hidden, veiled });
    const vote = Object.values(arena.table.settings.votes).find(
      ({ id, proposer }) => proposer === viewer.seat && !before.includes(id),
    );
    if (vote) called.set(sheet.name, vote.id);
  }

  function present({ name }: BaseSheet): string | false {
    if (isBeingVotedOn(name)) return 'Put to a vote';
    const alike = arena.everybody.filter(({ sheet }) => sheet?.name === name);
    return alike.length > 0 && `${alike.length} here`;
  }
</script>

<Dialog title="Add foes" wide {onclose}>
  {#if !viewer.gm}
    <p class="notice info">There is no GM, so your pick is put to a vote of those present.</p>
  {/if}
  <div class="grid options">
    <Stepper label="How many a tap adds" bind:value={count} min={1} max={LIMITS.characters} />
    <label class="row nowrap spread">
      <span class="label">Their side</span><input bind:value={side} maxlength={LIMITS.name} />
    </label>
    {#if viewer.gm}
      <Toggle label="Hidden" help="Only you know of them, until they act." bind:checked={hidden} />
      <Toggle label="Veiled" help="Only you see their stats and rolls." bind:checked={veiled} />
    {/if}
  </div>

  <WithKit>
    {#snippet children(kit)}
      <div class="grid" role="group" aria-label="Foes" style:--column="17rem">
        {#each shelved(kit, arena.table.settings.shelf) as { id, item } (id)}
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
    <OpenVotes />
    <button
      type="button"
      class="btn"
      onclick={() => (arena.dialog = { name: 'builder', asFoe: true })}
    >
      <Hammer /> Build a foe
    </button>
    <button type="button" class="btn primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  .options {
    --column: 20rem;
    --gap: var(--space-2) var(--space-6);
  }

  input {
    width: 10rem;
  }
</style>
