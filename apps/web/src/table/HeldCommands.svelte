<!-- @component What this seat sent that is too old to go by itself, or was refused after a reload. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { when } from '../ui/time.ts';
  import Banner from './Banner.svelte';
  import type { Held } from './stored-outbox.svelte.ts';
  import { typedWords } from './typed-words.ts';

  let { held }: { held: Held[] } = $props();

  /** `hero.levelUp` is "hero level up". */
  function nameOf({ type }: Held['command']): string {
    return type.replace(/[.]|(?=[A-Z])/g, ' ').toLowerCase();
  }
</script>

{#each held as { id, command, at, refusal, decide } (id)}
  {const words = $derived(typedWords(command))}
  <Banner
    role="alert"
    tone="warn"
    icon={Send}
    title={refusal ? 'This was not sent.' : `Still send this, from ${when(at)}?`}
    text={refusal ?? 'It got no answer, and cannot happen twice.'}
    detail={words.length > 0 ? words : [`Your action: ${nameOf(command)}`]}
  >
    <button type="button" class="btn ghost" onclick={() => decide(false)}>Discard</button>
    <button type="button" class="btn" onclick={() => decide(true)}>Send now</button>
  </Banner>
{/each}
