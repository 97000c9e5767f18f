<script lang="ts">
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import type { Game } from '@roundkeeper/rules';
  import { actionsOf } from '@roundkeeper/rules/table';
  import { loadRules } from '../house-rules/load-rules.ts';
  import { useTable } from '../table/context.ts';
  import { grows } from '../ui/grow.svelte.ts';
  import { shortcut } from '../ui/shortcuts.svelte.ts';
  import { compose } from './compose.ts';
  import QuickDice from './QuickDice.svelte';
  import { slashed } from './slash.ts';
  import { ALOUD, listenersAt, onVoice, voiceAfter, voicesAt } from './voices.ts';

  /** The key code of a key that an input method has taken, as when Enter confirms a word. */
  const COMPOSING = 229;

  let { reveal, onsent }: { reveal?: () => unknown; onsent: () => void } = $props();

  const table = useTable();
  // The line and its voice are kept as one, so that a whisper cannot come back as speech.
  const draft = table.draft('chat', { line: '', chosen: ALOUD });
  const { line, chosen } = $derived(draft.value);
  let box: HTMLElement;
  /** The line that Enter was last pressed on in vain. */
  let stopped = $state<string>();

  // A listener who leaves stays chosen, so that a half-typed whisper is refused, not said aloud.
  const voices = $derived.by(() => {
    const open = voicesAt(table);
    return open.some(({ key }) => key === chosen.key) ? open : [...open, chosen];
  });

  // A line that has been begun is still that speaker's.
  $effect(() => {
    const next = line === '' ? voiceAfter(chosen, voicesAt(table)) : chosen;
    if (next !== chosen) draft.value.chosen = next;
  });

  /** The rules list the moves, and load with the first slash. */
  let game = $state.raw<Game>();
  const isSlashed = $derived(slashed(line) !== undefined);
  // A hidden foe's moves read like those of whoever has the turn, and would reveal it.
  const actions = $derived(
    game && isSlashed
      ? actionsOf(game, table.session, table.viewer.seat).filter(
          ({ command }) => !table.view.characters[command.by ?? '']?.hidden,
        )
      : [],
  );

  async function loadMoves() {
    game ??= await loadRules(table.screens.game.id).catch(() => undefined);
  }

  $effect(() => void (isSlashed && loadMoves()));

  const {
    command,
    problem,
    route,
    choices = [],
  } = $derived(
    compose(line, {
      voice: chosen.voice,
      gm: table.viewer.gm,
      listeners: listenersAt(table),
      actions,
    }),
  );
  const whispering = $derived(chosen.voice.type === 'chat.whisper');

  async function send(event: Event) {
    event.preventDefault();
    if (isSlashed && !command) await loadMoves();
    if (line.trim() === '') return;
    stopped = command ? undefined : line;
    if (!command) return;

    const sent = { line, chosen };
    const sending = table.send(command);
    draft.value.line = '';
    if (await sending) onsent();
    else putBack(sent);
  }

  /** A refused line goes before whatever has been typed since, and a whisper stays one. */
  function putBack(sent: typeof draft.value) {
    const keepsVoice = whispering && line !== '' && sent.chosen.voice.type === 'chat.say';
    draft.value = {
      line: line === '' ? sent.line : `${sent.line}\n${line}`,
      chosen: keepsVoice ? chosen : sent.chosen,
    };
  }

  function onkeydown(event: KeyboardEvent) {
    const composing = event.isComposing || event.keyCode === COMPOSING;
    if (event.key === 'Enter' && !event.shiftKey && !composing) void send(event);

    const completion = command ? undefined : choices.find(({ secret }) => !secret);
    if (event.key === 'Tab' && !event.shiftKey && completion && completion.line !== line) {
      event.preventDefault();
      rewrite(completion.line);
    }
  }

  function choose(key: string) {
    draft.value.chosen = voices.find((voice) => voice.key === key) ?? chosen;
  }

  function rewrite(addressed: string) {
    draft.value.line = addressed;
    box.focus();
  }

  async function focus() {
    await reveal?.();
    box.focus();
  }

  onVoice(table, (voice) => {
    draft.value.chosen = voice;
    // The menu or dialog that it was chosen in gives the focus back as it closes.
    requestAnimationFrame(focus);
  });
  shortcut({ key: '/', label: 'Write in the chat', run: focus });
</script>

<div class={['composer stack', { whispering: route?.secret ?? whispering }]}>
  {#if table.me?.muted}<p class="chip warn">You are muted at this table.</p>{/if}
  {#if voices.length > 1 && !route && choices.length === 0}
    <select aria-label="Voice" bind:value={() => chosen.key, choose}>
      {#each voices as { key, label } (key)}<option value={key}>{label}</option>{/each}
    </select>
  {/if}
  <div class="outcome" aria-live="polite">
    {#if route}<p class="route">{route.label}</p>{/if}
    {#if problem}
      {#key stopped}<p class={stopped === line ? 'stopped' : 'muted'}>{problem}</p>{/key}
    {/if}
  </div>
  {#if choices.length > 0}
    <div class="row choices">
      {#each choices as choice, index (index)}
        <button
          type="button"
          class={['chip', { secret: choice.secret }]}
          onclick={() => rewrite(choice.line)}
        >
          <span class="truncate">{choice.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <div class="row nowrap entry">
    <div class="grow">
      <textarea
        bind:this={box}
        bind:value={draft.value.line}
        {onkeydown}
        rows="1"
        aria-label="Message"
        placeholder={whispering ? 'Whisper…' : 'Chat, or /roll 2d6'}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        {@attach grows(() => line)}></textarea>
    </div>
    <QuickDice {whispering} onrolled={onsent} />
    <button type="button" class="btn icon" aria-label="Send" onclick={send}>
      <SendHorizontal />
    </button>
  </div>
</div>

<style>
  .composer {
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

  .entry {
    align-items: end;
  }

  textarea {
    max-height: min(12rem, 30dvh);
    padding: calc((var(--tap) - 1.4rem - 2px) / 2) var(--space-3);
  }

  .outcome {
    padding-inline: var(--space-1);
    font-size: var(--text-sm);
  }

  .outcome:not(:has(p)) {
    position: absolute;
  }

  .outcome p {
    padding-block: 0.3rem;
  }

  .route {
    color: var(--accent);
    font-weight: 600;
  }

  .stopped {
    color: var(--bad);
  }

  .choices {
    max-height: 6.5rem;
    overflow-y: auto;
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
