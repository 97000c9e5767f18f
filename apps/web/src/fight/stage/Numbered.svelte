<!-- @component A name that, short of room, keeps its number and the words that tell it apart. -->
<script lang="ts">
  import { useArena } from '../context.svelte.ts';

  let { name }: { name: string } = $props();

  const arena = useArena();
  const { shared, own, number } = $derived(arena.partsOf(name));
</script>

<bdi title={name}>
  <span class="words">
    <span class="truncate">{shared}</span><span class="own truncate">{own}</span>
  </span>{number}
</bdi>

<style>
  bdi,
  .words {
    display: flex;
    min-width: 0;
    white-space: pre;
  }

  .own {
    white-space: pre;
  }

  /* It leaves room for an initial and the dots. */
  :not(:empty) + .own {
    flex: none;
    max-width: calc(100% - 1.7em);
  }
</style>
