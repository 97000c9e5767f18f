<!-- @component The characters that one seat plays at another table, as cards to press. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import { onDestroy } from 'svelte';
  import { forgetSeat, type KnownSeat } from '../../app/known-seats.ts';
  import { useCampaign } from '../../campaign/table.ts';
  import { loadRules } from '../../house-rules/load-rules.ts';
  import Problem from '../../ui/Problem.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { useArena } from '../context.svelte.ts';
  import { differences, isGone, readTable } from './other-tables.ts';
  import Sample from './Sample.svelte';

  let { seat, onpick }: { seat: KnownSeat; onpick: (sheet: BaseSheet) => Promise<void> } = $props();

  const arena = useArena();
  const { table } = arena;
  const campaign = useCampaign();
  const bringing = new Task();
  const urls: string[] = [];
  let reading = $state.raw(read());

  async function read() {
    const [other, { switches }] = await Promise.all([readTable(seat), loadRules(seat.game)]);
    const characters = other.characters.map(({ portrait, ...character }) => {
      const src = portrait && URL.createObjectURL(portrait);
      if (src) urls.push(src);
      return { ...character, src };
    });
    return { ...other, characters, switches };
  }

  /** It is read again, since it may have changed while this list was open. */
  async function bring(id: Id) {
    const character = (await readTable(seat)).characters.find((each) => each.id === id);
    if (!character) throw new Error(`You no longer play that character at ${seat.title}.`);
    const picture = character.portrait && (await table.api.upload(character.portrait));
    const before = arena.view.characters;
    await onpick({ ...character.sheet, portrait: picture?.id });

    const copy = arena.everybody.find((each) => !before[each.id] && arena.controls(each));
    if (copy) await askForAward(copy.id, character.awarded);
  }

  /** What it has earned elsewhere is for this table's GM, or its vote, to grant. */
  async function askForAward(character: Id, amount: number) {
    const unit = arena.screens.award;
    const award = { type: `${unit}s.award`, characters: [character], amount };
    if (unit && amount > 0) await campaign.send(award);
  }

  onDestroy(() => urls.forEach((url) => URL.revokeObjectURL(url)));
</script>

{#await reading then { title, rules, switches, characters }}
  {const changes = $derived(differences(switches, rules, table.view.rules))}
  {#if characters.length > 0}
    <section class="stack" aria-label="Yours at {title}" style:--gap="var(--space-2)">
      <h3 class="eyebrow">Yours at {title}</h3>
      <div class="grid" style:--column="17rem">
        {#each characters as { id, sheet, src, awarded } (id)}
          <Sample
            {sheet}
            {src}
            blurb="A copy joins, rested{awarded > 0
              ? ', and asks for its award'
              : ''}. Loot stays there."
            note={arena.everybody.some(({ name }) => name === sheet.name) && 'In play'}
            onpick={() => bringing.run(() => bring(id))}
          />
        {/each}
      </div>
      {#if changes.length > 0}
        <small class="muted">This table's house rules will apply. {changes.join('. ')}.</small>
      {/if}
      <Problem text={bringing.problem} />
    </section>
  {/if}
{:catch error}
  <div class="row nowrap">
    {#if isGone(error)}
      <small class="muted">{seat.title} is gone, or your seat there is.</small>
      <button type="button" class="btn small" onclick={() => forgetSeat(seat)}> Forget it </button>
    {:else}
      <small class="muted">Your characters at {seat.title} did not load.</small>
      <button type="button" class="btn small" onclick={() => (reading = read())}>
        Try again
      </button>
    {/if}
  </div>
{/await}

<style>
  button {
    flex: none;
  }

  h3,
  small {
    overflow-wrap: anywhere;
  }
</style>
