<script lang="ts">
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { LIMITS } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import { shortcut } from '../ui/shortcuts.svelte.ts';
  import { toast } from '../ui/toast.svelte.ts';
  import { compose } from './compose.ts';
  import QuickDice from './QuickDice.svelte';
  import { ALOUD, voicesAt } from './voices.ts';

  let { reveal, onsent }: { reveal?: () => unknown; onsent: () => void } = $props();

  const table = useTable();
  let box: HTMLElement;
  let line = $state('');
  let chosen = $state.raw(ALOUD);

  // A listener who leaves stays chosen, so that a half-typed whisper is refused, not said aloud.
  const voices = $derived.by(() => {
    const open = voicesAt(table);
    return open.some(({ key }) => key === chosen.key) ? open : [...open, chosen];
  });
  const whispering = $derived(chosen.voice.type === 'chat.whisper');

  async function onsubmit(event: Event) {
    event.preventDefault();
    const typed = line;
    if (typed.trim() === '') return;

    const players = Object.values(table.seats).filter(({ gm }) => !gm);
    const command = compose(typed, chosen.voice, table.viewer.gm ? players : undefined);
    if (typeof command === 'string') return toast(command, 'warn');

    line = '';
    if (await table.send(command)) onsent();
    else line ||= typed;
  }

  async function focus() {
    await reveal?.();
    box.focus();
  }

  shortcut({ key: '/', label: 'Write in the chat', run: focus });
</script>

<form class={['stack', { whispering }]} {onsubmit}>
  {#if table.me?.muted}<p class="chip warn">You are muted at this table.</p>{/if}
  {#if voices.length > 1}
    <select
      aria-label="Voice"
      bind:value={
        () => chosen.key, (key) => (chosen = voices.find((voice) => voice.key === key) ?? chosen)
      }
    >
      {#each voices as { key, label } (key)}<option value={key}>{label}</option>{/each}
    </select>
  {/if}
  <div class="row nowrap">
    <input
      bind:this={box}
      bind:value={line}
      aria-label="Message"
      placeholder={whispering ? 'Whisper…' : 'Chat, or /roll 2d6'}
      maxlength={LIMITS.message}
      autocomplete="off"
      enterkeyhint="send"
      dir="auto"
    />
    <QuickDice {whispering} onrolled={onsent} />
    <button class="btn icon" aria-label="Send"><SendHorizontal /></button>
  </div>
</form>

<style>
  form {
    --gap: var(--space-1);

    padding: var(--space-1) var(--space-2) var(--space-2);
    border-top: 1px solid var(--line);
  }

  .whispering {
    --accent: var(--secret);
  }
  .row {
    --gap: var(--space-1);
  }

  select {
    width: auto;
    max-width: 100%;
    min-height: 1.9rem;
    align-self: start;
    padding: 0 var(--space-1);
    border: 0;
    background: var(--surface);
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 600;
    field-sizing: content;
  }
</style>
