<!-- @component The game's own sheet builder, which loads when it is first opened. -->
<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import { useArena } from '../context.svelte.ts';
  import type { BuilderProps } from '../screens.ts';

  let props: BuilderProps = $props();

  const { screens } = useArena();
</script>

<Lazy quiet load={() => screens.loadBuilder()}>
  {#snippet children(Builder)}
    {#key props.draft}<Builder {...props} />{/key}
  {/snippet}
</Lazy>
