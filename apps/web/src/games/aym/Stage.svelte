<script lang="ts">
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import Stage from '../../fight/Stage.svelte';
  import { useTable } from '../../table/context.ts';
  import LazyTournament from './club/LazyTournament.svelte';
  import Score from './lobby/Score.svelte';
  import { screens } from './screens.ts';

  const table = useTable<Aym>();
</script>

<div class="arcade">
  <Score />
  {#if !table.view.fight}<LazyTournament />{/if}
  <Stage {screens} />
  {#if table.view.fight}<LazyTournament />{/if}
</div>
