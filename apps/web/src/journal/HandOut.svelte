<!-- @component Gives a handout to everybody, or to some of the players who lack it. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { PageView } from '@roundkeeper/rules/table';
  import { untrack, type Snippet } from 'svelte';
  import { useTable } from '../table/context.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte.ts';

  const AUDIENCES = [
    { value: true, label: 'Everybody' },
    { value: false, label: 'Some players' },
  ];

  interface Props {
    page: PageView;
    /** Resolves to whether all that was typed is saved. */
    save: () => Promise<boolean>;
    ongiven: () => void;
    /** Fields that the form waits for, such as an upload. */
    children: Snippet;
  }

  let { page, save, ongiven, children }: Props = $props();

  const table = useTable();
  const task = new Task();
  const { id, key } = untrack(() => page);
  // What went to some is not one stray tap away from everybody.
  const draft = table.draft<{ toAll: boolean; seats: Id[] }>(`give.${id}`, {
    toAll: !key,
    seats: [],
  });
  const choice = $derived(draft.value);
  const holders = $derived(Array.isArray(page.to) ? page.to : []);
  const lacking = $derived(
    Object.values(table.seats).filter(({ id, gm }) => !gm && !holders.includes(id)),
  );
  const chosen = $derived(choice.seats.filter((seat) => lacking.some(({ id }) => id === seat)));

  async function give() {
    const to = choice.toAll ? 'all' : chosen;
    if (!(await save()) || !(await table.send({ type: 'page.give', id, to }))) return;
    ongiven();
  }
</script>

<form class="stack" onsubmit={task.submit(give)}>
  {@render children()}
  {#if !choice.toAll || (table.viewer.gm && lacking.length > 0)}
    <Segmented
      label={page.key ? 'Who else gets it' : 'Who gets it'}
      options={AUDIENCES}
      bind:value={choice.toAll}
    />
    <div class="row">
      {#each choice.toAll ? [] : lacking as { id, name } (id)}
        <label class="row nowrap">
          <input type="checkbox" value={id} bind:group={choice.seats} />{name}
        </label>
      {/each}
    </div>
  {/if}
  <button class="btn primary" disabled={task.busy || (!choice.toAll && chosen.length === 0)}>
    Hand it out
  </button>
</form>

<style>
  label {
    min-height: 2rem;
    margin-inline-end: var(--space-3);
  }
</style>
