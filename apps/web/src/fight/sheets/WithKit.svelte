<!-- @component Loads the game's ready-made characters and foes. -->
<script lang="ts">
  import type { Kit } from '@roundkeeper/rules/encounter';
  import type { Snippet } from 'svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { useArena } from '../context.svelte.ts';

  let { children }: { children: Snippet<[Kit]> } = $props();

  const { screens } = useArena();
</script>

<Lazy load={async () => ({ default: await screens.loadKit() })} {children} />
