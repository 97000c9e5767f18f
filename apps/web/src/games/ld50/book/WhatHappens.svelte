<!-- @component The place to write on from a result, under what has been written for it so far. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { Followed } from '@roundkeeper/rules/games/ld50';
  import { grows } from '../../../ui/grow.svelte.ts';
  import Markdown from '../../../ui/Markdown.svelte';
  import { useLd50 } from '../table.ts';
  import { useOwnWords } from './own-words.svelte.ts';
  import { sequelsTo } from './read-back.ts';

  let { after, onwritten }: { after: Followed; onwritten?: () => void } = $props();

  const id = $props.id();
  const table = useLd50();
  const words = useOwnWords();
  const sequel = $derived(words.sequels[after]);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await words.writeSequel(after)) onwritten?.();
  }
</script>

{#each sequelsTo(table.feed, after) as { id, text } (id)}
  <div class="prose"><Markdown {text} /></div>
{/each}
<form {onsubmit}>
  <label class="label" for={id}>What happens?</label>
  <div class="row nowrap">
    <textarea
      {id}
      class="prose"
      rows="1"
      required
      maxlength={LIMITS.message}
      disabled={words.muted}
      bind:value={sequel.text}
      {@attach grows(() => sequel.text)}></textarea>
    <button class="btn" disabled={words.muted}>Tell it</button>
  </div>
</form>

<style>
  .row {
    align-items: end;
    margin-top: var(--space-1);
  }

  button {
    flex: none;
  }
</style>
