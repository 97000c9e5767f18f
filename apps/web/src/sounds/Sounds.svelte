<!-- @component Plays dice, hits and falls as they happen, for as long as it is on the page. -->
<script lang="ts">
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { runningAudio, startAudio } from '../alerts/chime.ts';
  import { useTable } from '../table/context.ts';
  import { cuesOf } from './cues.ts';
  import { play } from './synth.ts';

  const table = useTable();

  function hasDice(entry: FeedEntry): boolean {
    if (entry.amends) return Boolean(entry.rolls?.length);
    return Boolean(entry.rolls?.length || table.screens.steps?.(entry, table.view)?.length);
  }

  // Streaming software plays sound without a gesture. A browser waits for the next one.
  startAudio();

  $effect(() =>
    table.onEntries((entries, arrival) => {
      const audio = runningAudio();
      if (audio && arrival === 'live') play(audio, cuesOf(entries, hasDice));
    }),
  );
</script>
