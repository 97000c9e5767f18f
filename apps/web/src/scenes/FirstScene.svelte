<!-- @component Tells a GM who has scenes prepared, and has shown none, how to begin. -->
<script lang="ts">
  import { partyAt, useCampaign } from '../campaign/table.ts';

  let { title }: { title: string } = $props();

  const table = useCampaign();
  const party = $derived(partyAt(table).map(({ name }) => name));
</script>

<section class="notice accent stack" aria-label="How to begin">
  <h2>Start here</h2>
  <ol>
    <li>
      <b>Invite</b> your players, who each pick a character.
      <span class="muted">
        {party.length > 0 ? `So far: ${party.join(', ')}.` : 'Nobody has yet.'}
      </span>
    </li>
    <li>
      Tap <b>Next: {title}</b>, above, and read it aloud. Your notes appear with it, for you alone.
    </li>
  </ol>
</section>

<style>
  h2 {
    font-size: var(--text-lg);
  }

  ol {
    padding-inline-start: 1.5em;
    list-style: decimal;
  }
</style>
