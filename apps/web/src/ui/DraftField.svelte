<!-- @component
Edits a live value. What is being typed outlives every update, and is committed on Enter or on
leaving the field. Escape drops it. If `oncommit` resolves to false, the draft is kept.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';

  interface Props {
    /** Names the field for a screen reader. Wrap it in a Field to show a label too. */
    label: string;
    value: string;
    oncommit: (value: string) => unknown;
    maxlength: number;
  }

  let { label, value, oncommit, maxlength }: Props = $props();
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
    if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      void commit();
    } else if (event.key === 'Escape' && edited) {
      event.preventDefault();
      draft = undefined;
      edited = false;
    }
  }

  onDestroy(commit);
</script>

<input
  aria-label={label}
  autocomplete="off"
  {maxlength}
  {onkeydown}
  onblur={commit}
  bind:value={read, write}
/>
