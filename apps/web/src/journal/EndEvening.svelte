<!-- @component Closes the evening with a recap, which the server drafts and the GM edits. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import DraftNotice from '../ui/DraftNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Loading from '../ui/Loading.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { attempt } from '../ui/toast.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const task = new Task();
  const ended = $derived(table.settings.evenings ?? 0);
  const evening = (table.settings.evenings ?? 0) + 1;
  /** Null until somebody types, so that an untouched recap is drafted afresh each time. */
  const typed = table.draft<string | null>(`recap.${evening}`, null);
  let drafted = $state<string>();
  const recap = $derived(typed.value ?? drafted);

  async function draft() {
    drafted = (await attempt(() => table.api.recap()))?.recap ?? '';
  }

  async function end() {
    if (!(await table.send({ type: 'evening.end', evening, recap }))) return;
    typed.clear();
    onclose();
  }

  void draft();
  table.onRevision(draft);
</script>

<Dialog wide title="End evening {evening}" {onclose}>
  <DraftNotice draft={typed} />
  {#if ended >= evening && !task.busy}
    <p class="notice warn" role="alert">
      Somebody else has just ended this evening. Its recap is in the journal, where you can add to
      it.
    </p>
  {/if}
  {#if recap === undefined}
    <Loading />
  {:else}
    <Field
      label="Recap"
      help="Drafted from tonight’s scenes, fights, rewards and pinned lines. Everybody reads it first when they return, spectators too."
    >
      <textarea
        rows="14"
        dir="auto"
        placeholder="What happened tonight?"
        maxlength={LIMITS.document}
        bind:value={() => recap ?? '', (text) => (typed.value = text)}></textarea>
    </Field>
  {/if}

  {#snippet footer()}
    <button
      type="button"
      class="btn primary"
      disabled={recap === undefined || task.busy || ended >= evening}
      onclick={() => task.run(end)}
    >
      End the evening
    </button>
  {/snippet}
</Dialog>
