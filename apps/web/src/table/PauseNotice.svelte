<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Pause from '@lucide/svelte/icons/pause';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Banner from './Banner.svelte';
  import { useTable } from './context.ts';

  const PAUSES = {
    break: {
      tone: 'info',
      icon: Pause,
      title: 'The game is paused.',
      text: 'Moves and clocks wait. Chat stays open.',
    },
    safety: {
      tone: 'secret',
      icon: Hand,
      title: 'Somebody has paused the scene.',
      text: 'Check in with each other before you go on. Nobody has to say why.',
    },
    rewind: {
      tone: 'info',
      icon: Undo2,
      title: 'The game was rewound.',
      text: 'Clocks and automatic foes wait for the next move.',
    },
  } as const;

  const table = useTable();
  const { paused } = $derived(table.settings);
  const holdsNothingUp = $derived(paused === 'rewind' && table.waits.length === 0);
</script>

{#if paused && !holdsNothingUp}
  <Banner {...PAUSES[paused]}>
    {#if table.mayRule}
      <button type="button" class="btn small" onclick={() => table.send({ type: 'table.resume' })}>
        Resume
      </button>
    {/if}
  </Banner>
{/if}
