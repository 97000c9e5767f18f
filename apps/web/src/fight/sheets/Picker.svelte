<!-- @component The ways to a character: built, loaded from a file, played elsewhere or ready-made. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Hammer from '@lucide/svelte/icons/hammer';
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import { knownSeats } from '../../app/known-seats.ts';
  import { openFile } from '../../ui/files.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { useArena } from '../context.svelte.ts';
  import Sample from './Sample.svelte';

  let { onpicked }: { onpicked?: () => void } = $props();

  const arena = useArena();
  const { readyMade } = arena.screens;
  const loading = new Task();
  let isJoining = false;

  const { api, screens } = arena.table;
  const otherSeats = $derived(
    knownSeats().filter(({ session, game }) => game === screens.game.id && session !== api.id),
  );

  const isInPlay = ({ name }: BaseSheet) => arena.everybody.some((each) => each.name === name);

  async function join(sheet: BaseSheet) {
    if (isJoining) return;
    isJoining = true;
    if (await arena.send({ type: 'combatant.join', sheet })) onpicked?.();
    isJoining = false;
  }

  async function load() {
    const file = await openFile('.json,application/json');
    if (!file) return;
    await loading.run(async () => {
      const { loadCharacter } = await import('./character-file.ts');
      await join(await loadCharacter(arena, file));
    });
  }
</script>

<div class="row">
  <button type="button" class="btn" onclick={() => (arena.dialog = { name: 'builder' })}>
    <Hammer /> Build your own
  </button>
  <button type="button" class="btn" onclick={load}><FolderOpen /> Load a file</button>
</div>
<Problem text={loading.problem} />

{#if otherSeats.length > 0}
  <Lazy quiet load={() => import('./OtherTable.svelte')}>
    {#snippet children(OtherTable)}
      {#each otherSeats as seat (seat.token)}<OtherTable {seat} onpick={join} />{/each}
    {/snippet}
  </Lazy>
{/if}

<div class="grid" role="group" aria-label="Ready-made characters" style:--column="17rem">
  {#each readyMade as { sheet, blurb } (sheet.name)}
    <Sample {sheet} {blurb} note={isInPlay(sheet) && 'In play'} onpick={() => join(sheet)} />
  {/each}
</div>
