<!-- @component Reads each result to a screen reader, once, without its arithmetic. -->
<script lang="ts">
  import { spoken } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';

  const MOST_LINES = 3;

  const table = useTable();
  let lines = $state.raw<string[]>([]);

  $effect(() =>
    table.onEntries((entries, arrival) => {
      // The last lines may have been taken out during a time away.
      lines = arrival === 'live' ? entries.slice(0, MOST_LINES).map(spoken) : [];
    }),
  );
</script>

<div class="sr-only" aria-live="polite" data-announcer>
  {#key lines}<p>{lines.join(' · ')}</p>{/key}
</div>
