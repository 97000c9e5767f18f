<!-- @component Gives a person who comes to fight a sheet, under their own name and face. -->
<script lang="ts">
  import type { Face } from '@roundkeeper/rules';
  import { FOES, PARTY, type BaseSheet, type Kit } from '@roundkeeper/rules/encounter';
  import { shelved } from '@roundkeeper/rules/prep';
  import { useArena } from '../../fight/context.svelte.ts';
  import Sample from '../../fight/sheets/Sample.svelte';
  import WithKit from '../../fight/sheets/WithKit.svelte';
  import { OpenDocument } from '../../table/open-document.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { Task } from '../../ui/task.svelte.ts';

  let { person, onclose }: { person: Face; onclose: () => void } = $props();

  const SIDES = [
    { value: FOES, label: 'Against the party' },
    { value: PARTY, label: 'With the party' },
  ];

  const arena = useArena();
  const shelf = new OpenDocument(arena.table, 'shelf');
  const task = new Task();

  let side = $state(FOES);
  let chosenLevel = $state<number>();

  function partyLevel(kit: Kit): number {
    const levels = arena.everybody.map(({ foe, sheet }) => (sheet && !foe ? kit.level(sheet) : 1));
    return Math.min(kit.maxLevel, Math.max(1, ...levels));
  }

  function recruit(stats: BaseSheet) {
    const sheet = { ...stats, name: person.name, portrait: person.portrait };
    void task.run(async () => (await arena.addFoes({ sheet, side })) && onclose());
  }
</script>

<Dialog title="A sheet for {person.name}" wide {onclose}>
  <Segmented label="They fight" options={SIDES} bind:value={side} />
  <WithKit>
    {#snippet children(kit)}
      {const level = $derived(chosenLevel ?? partyLevel(kit))}
      <h3>A quick foe</h3>
      <Stepper
        label="Level"
        bind:value={() => level, (to) => (chosenLevel = to)}
        min={1}
        max={kit.maxLevel}
      />
      <div class="grid" role="group" aria-label="Quick foes" style:--column="17rem">
        {#each kit.archetypes as { id, help } (id)}
          {const sheet = $derived(kit.foe(level, id))}
          <Sample {sheet} blurb={help} onpick={() => recruit(sheet)} />
        {/each}
      </div>

      <h3>From the bestiary</h3>
      <div class="grid" role="group" aria-label="Bestiary" style:--column="17rem">
        {#each shelved(kit, shelf.items) as { id, item } (id)}
          {#if item.kind === 'foe'}
            <Sample sheet={item.sheet} blurb="Your own." onpick={() => recruit(item.sheet)} />
          {/if}
        {/each}
        {#each kit.stockFoes as { sheet, blurb } (sheet.name)}
          <Sample {sheet} {blurb} onpick={() => recruit(sheet)} />
        {/each}
      </div>
    {/snippet}
  </WithKit>
</Dialog>
