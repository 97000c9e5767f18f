<!-- @component Finds the people's words in a feed entry, asks which are to go, and erases those. -->
<script lang="ts">
  import { ApiError } from '@roundkeeper/client';
  import type { EntryWord } from '@roundkeeper/protocol';
  import { keyOfEntry } from '@roundkeeper/rules/session';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { messageOf } from '../ui/toast.svelte.ts';
  import { findWord, type Found, type Wanted } from './find-word.ts';

  /** `entry` is an entry's id, or a name or passage whose entry is to be looked for. */
  let { entry: given, onclose }: { entry: string | Wanted; onclose: () => void } = $props();

  const KINDS = { passage: 'Passage', name: 'Name', note: 'Note' };

  // It stays what was asked for, even if its owner changes it meanwhile.
  const entry = untrack(() => given);
  const table = useTable();
  const task = new Task();
  let found = $state.raw<Found>();
  let problem = $state('');
  let ticked = $state<number[]>([]);
  let reads = 0;

  const words = $derived(found?.words ?? []);
  const unshown = $derived(words.filter(({ shown }) => !shown));
  const chosen = $derived(words.filter(({ place }) => ticked.includes(place)));
  const kinds = $derived(new Set(chosen.map(({ kind }) => kind)));
  const isHandout = $derived(
    Object.values(table.settings.pages).some(({ key }) => key === keyOfEntry(found?.entry ?? '')),
  );

  async function fetchWords(): Promise<Found> {
    if (typeof entry !== 'string') return findWord(table.api, entry);
    return { entry, words: (await table.api.words(entry)).words };
  }

  async function read() {
    const thisRead = ++reads;
    try {
      const fresh = await fetchWords();
      if (thisRead !== reads) return;

      // Somebody else may have replaced a word, and what took its place was never chosen.
      const wasChosen = (word: EntryWord) =>
        chosen.some(({ place, text }) => place === word.place && text === word.text);
      const isFirstChoice = (word: EntryWord) => word.written || fresh.words.length === 1;
      ticked = fresh.words.filter(found ? wasChosen : isFirstChoice).map(({ place }) => place);
      [found, problem] = [fresh, ''];
    } catch (error) {
      if (thisRead !== reads) return;
      const isGone = error instanceof ApiError && error.code === 'not_found';
      [found, problem] = [undefined, isGone ? 'This entry is no longer there.' : messageOf(error)];
    }
  }

  async function takeOut() {
    if (!found || chosen.length === 0) return;
    const places = chosen.map(({ place }) => place);
    if (await table.send({ type: 'entry.remove', entry: found.entry, words: places })) onclose();
  }

  void read();
  table.onRevision(read);
</script>

{#snippet choices(some: EntryWord[])}
  {#each some as { place, text, kind } (place)}
    <label class="row nowrap">
      <input type="checkbox" value={place} bind:group={ticked} />
      <span class="words grow" dir="auto">{text}</span>
      <span class="chip">{KINDS[kind]}</span>
    </label>
  {/each}
{/snippet}

<Dialog title="Take this out?" {onclose}>
  {#if problem}
    <Problem text={problem} />
  {:else if !found}
    <Loading />
  {:else if words.length === 0}
    <p>
      {typeof entry === 'string'
        ? 'This entry has only the game’s own words. Undo takes back a move.'
        : 'These words were not found in the feed. Either they are the game’s own, or they have been taken out already.'}
    </p>
  {:else}
    {#if words.length === 1 && chosen.length === 1}
      <blockquote dir="auto"><p class="words">{chosen[0]?.text}</p></blockquote>
    {:else}
      <fieldset>
        <legend>Which words?</legend>
        {@render choices(words.filter(({ shown }) => shown))}
        {#if unshown.length > 0}
          <details>
            <summary>{unshown.length} more that came with this entry</summary>
            {@render choices(unshown)}
          </details>
        {/if}
      </fieldset>
    {/if}

    <div class="stack" aria-live="polite">
      {#if kinds.has('passage')}
        <p>A passage is erased for good. Only this one goes, even if others say the same.</p>
      {/if}
      {#if kinds.has('name')}
        <p>
          A name is replaced by “Unnamed” and a number wherever it was used. Whoever or whatever had
          it can then be renamed.
        </p>
      {/if}
      {#if kinds.has('note')}<p>A note is replaced by […] wherever it was used.</p>{/if}
      {#if isHandout}<p>
          A handout is withdrawn whole, from the journal too. Its picture goes too, unless something
          else uses it.
        </p>{/if}
    </div>
    <small class="muted">
      Moves and dice stand, and undo does not bring the words back. Downloads and backups that were
      made earlier still hold them.
    </small>
  {/if}

  {#snippet footer()}
    {#if problem}
      <button type="button" class="btn" onclick={read}>Try again</button>
    {:else if found && words.length === 0}
      <button type="button" class="btn" onclick={onclose}>OK</button>
    {:else}
      <button type="button" class="btn ghost" onclick={onclose}>Cancel</button>
      <button
        type="button"
        class="btn primary danger"
        disabled={chosen.length === 0 || task.busy}
        onclick={() => task.run(takeOut)}
      >
        Take it out
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  label {
    min-height: var(--tap);
    padding-block: var(--space-1);
    cursor: pointer;
  }

  blockquote {
    margin: 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--accent);
    font-weight: 600;
  }

  .words {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .chip {
    flex: none;
  }
</style>
