<!-- @component A list of abilities, skills or items, each a named card that can be removed. -->
<script lang="ts" generics="Entry extends { name: string }">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import { AYM_LIMITS } from '@roundkeeper/rules/games/aym';
  import { tick, type Snippet } from 'svelte';
  import Field from '../../../ui/Field.svelte';
  import RemoveButton from '../../../ui/RemoveButton.svelte';

  interface Props {
    /** "Ability" */
    noun: string;
    entries: Entry[];
    blank: () => Entry;
    children: Snippet<[Entry]>;
  }

  let { noun, entries = $bindable(), blank, children }: Props = $props();
  const names: HTMLInputElement[] = $state([]);

  async function add() {
    entries.push(blank());
    await tick();
    names[entries.length - 1]?.focus();
  }
</script>

{#each entries as entry, index (entry)}
  <div class="card stack" role="group" aria-label={entry.name || `New ${noun.toLowerCase()}`}>
    <div class="head">
      <Field label="{noun} name">
        <input bind:this={names[index]} bind:value={entry.name} maxlength={LIMITS.name} />
      </Field>
      <RemoveButton name={entry.name || noun} onclick={() => entries.splice(index, 1)} />
    </div>
    {@render children(entry)}
  </div>
{/each}

<button
  type="button"
  class="btn"
  disabled={entries.length >= AYM_LIMITS.sheetEntries}
  onclick={add}
>
  <Plus /> Add {noun.toLowerCase()}
</button>

<style>
  .card {
    padding: var(--space-3);
    background: var(--raised);
    box-shadow: none;
  }

  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
