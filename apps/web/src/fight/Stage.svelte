<!-- @component A fight or a scene to look at: for spectators, replays and the overlay. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Arena, provideArena } from './context.svelte.ts';
  import type { FightScreens } from './screens.ts';
  import Staged from './stage/Staged.svelte';

  let { screens }: { screens: FightScreens } = $props();

  provideArena(
    new Arena(
      untrack(() => screens),
      false,
    ),
  );
</script>

<Staged />
