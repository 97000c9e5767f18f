<!-- @component
Edits a live value. What is being typed outlives every update, and is committed on Enter or on
leaving the field. Escape drops it. If `oncommit` resolves to false, the draft is kept.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props {
    /** Names the field for a screen reader. Wrap it in a Field to show a label too. */
    label: string;
    value: string;
    oncommit: (value: string) => unknown;
    /** More than one makes it a textarea. */
    rows?: number;
    placeholder?: string;
    maxlength?: number;
    disabled?: boolean;
    inputmode?: HTMLInputAttributes['inputmode'];
    class?: string;
  }

  let { label, value, oncommit, rows = 1, ...attributes }: Props = $props();
  let draft = $state<string>();
  let edited = false;

  const read = () => draft ?? value;

  function write(typed: string) {
    draft = typed;
    edited = true;
  }

  async function commit() {
    const sent = draft;
    const changed = edited && sent !== value;
    edited = false;

    const kept = changed && sent !== undefined && (await oncommit(sent)) === false;
    if (kept) edited = true;
    else if (!edited) draft = undefined;
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter' && rows === 1 && !event.isComposing) {
      event.preventDefault();
      void commit();
    } else if (event.key === 'Escape' && edited && rows === 1) {
      event.preventDefault();
      draft = undefined;
      edited = false;
    }
  }

  const events = { onkeydown, onblur: commit };

  onDestroy(commit);
</script>

{#if rows > 1}
  <textarea aria-label={label} {rows} {...attributes} {...events} bind:value={read, write}
  ></textarea>
{:else}
  <input
    aria-label={label}
    autocomplete="off"
    {...attributes}
    {...events}
    bind:value={read, write}
  />
{/if}
