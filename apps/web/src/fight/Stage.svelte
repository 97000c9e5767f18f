<!-- @component A fight to look at: for spectators, replays and the overlay. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Arena, provideArena } from './context.svelte.ts';
  import type { FightScreens } from './screens.ts';
  import Scene from './stage/Scene.svelte';

  let { screens }: { screens: FightScreens } = $props();

  provideArena(
    new Arena(
      untrack(() => screens),
      false,
    ),
  );
</script>

<Scene />
