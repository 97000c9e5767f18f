<!-- @component A row of tabs over one panel, whose content is the children. -->
<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import { fieldsAreValid } from './validity.ts';

  interface Props {
    label: string;
    tabs: readonly { id: Id; label: string }[];
    value: Id;
    children: Snippet;
  }

  let { label, tabs, value = $bindable(), children }: Props = $props();
  const id = $props.id();

  /** A refused field would be forgotten along with its tab. */
  function open(tab: Id) {
    if (!fieldsAreValid(document.getElementById(id))) return;
    value = tab;
    document.getElementById(`${id}-${tab}`)?.focus();
  }

  function move(event: KeyboardEvent, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;

    event.preventDefault();
    open(tab.id);
  }
</script>

<div class="tabs" role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.id)}
    <button
      type="button"
      role="tab"
      id="{id}-{tab.id}"
      aria-selected={tab.id === value}
      aria-controls={id}
      tabindex={tab.id === value ? 0 : -1}
      onclick={() => open(tab.id)}
      onkeydown={(event) => move(event, index)}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div {id} class="stack" role="tabpanel" aria-labelledby="{id}-{value}">{@render children()}</div>

<style>
  .tabs {
    display: flex;
    flex: none;
    overflow-x: auto;
    box-shadow: inset 0 -1px var(--line);
  }

  button {
    min-height: var(--tap);
    padding: 0 var(--space-3);
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -2px;
  }

  button:hover {
    color: var(--text);
  }

  button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
