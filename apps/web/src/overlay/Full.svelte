<!-- @component The game's own stage, and under it whatever the stage does not show. -->
<script lang="ts">
  import Fitted from '../replay/Fitted.svelte';
  import { useTable } from '../table/context.ts';
  import { recent, takesTurns } from './content.ts';
  import Talk from './Talk.svelte';

  const MOST_LINES = 2;

  const table = useTable();
  const { Stage } = table.screens;

  // A scene's stage has the last words and the last roll itself.
  const showsScene = $derived(takesTurns(table.view) && table.view.scene && !table.view.fight);
  const lines = $derived(
    recent(table.feed).filter(({ kind }) => kind === 'chat' || kind === 'story' || kind === 'roll'),
  );
</script>

<div class="stage"><Fitted label="The game"><Stage /></Fitted></div>
<div class="lines"><Talk entries={showsScene ? [] : lines.slice(-MOST_LINES)} /></div>

<style>
  .stage {
    flex: 1;
    min-height: 0;
    /* Some words have no card behind them, and the video may be of any colour. */
    filter: drop-shadow(0 0 1px var(--bg)) drop-shadow(0 0 1px var(--bg))
      drop-shadow(0 0 3px var(--bg));
  }

  /* The wash of colour and the frame around a fight would only cloud the video. */
  .stage :global(div.ground.ground) {
    border: 0;
    background: none;
  }

  .lines {
    z-index: 1;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    height: 7rem;
  }
</style>
