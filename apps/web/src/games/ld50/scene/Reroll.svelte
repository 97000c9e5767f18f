<!-- @component Offers INSPIRATION on a die that needs no pause. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { CommandOf } from '@roundkeeper/rules/games/ld50';
  import { useLd50 } from '../table.ts';

  interface Props {
    on: CommandOf<'inspiration.spend'>['on'];
    die: { rerolled: boolean; word?: string };
  }

  let { on, die }: Props = $props();

  const table = useLd50();
  const story = $derived(table.view.story);
</script>

{#if story?.inspired && !story.pending && !story.ending && !die.rerolled}
  <button
    type="button"
    class="btn small"
    aria-label="Reroll {die.word ?? 'the Oracle'} with INSPIRATION"
    onclick={() => table.send({ type: 'inspiration.spend', on })}
  >
    <Sparkles /> Reroll
  </button>
{/if}
