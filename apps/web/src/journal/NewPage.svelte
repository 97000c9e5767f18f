<!-- @component A button that opens into the few things which are settled before anything is written. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import type { Snippet } from 'svelte';
  import { useTable } from '../table/context.ts';
  import Field from '../ui/Field.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { createPage } from './create-page.ts';
  import { readersOf } from './readers.ts';

  const READERS = [
    { value: false, label: 'Shared' },
    { value: true, label: 'Secret' },
  ];

  interface Props {
    kind?: 'handout';
    onopen: (page: Id) => void;
    /** More buttons. */
    children?: Snippet;
  }

  let { kind, onopen, children }: Props = $props();

  const table = useTable();
  const task = new Task();
  const author = $derived(table.viewer.gm ? undefined : table.me?.id);
  let naming = $state(false);
  let title = $state('');
  let secret = $state(false);

  async function create() {
    const id = await createPage(table, { title, kind, secret: secret || kind === 'handout' });
    if (id) onopen(id);
  }
</script>

{#if naming}
  <form class="card stack" onsubmit={task.submit(create)}>
    <Field label="Title">
      <input
        bind:value={title}
        required
        maxlength={LIMITS.name}
        {@attach (input) => input.focus()}
      />
    </Field>
    {#if kind === 'handout'}
      <small class="muted">It stays a draft until you hand it out.</small>
    {:else}
      <Segmented label="Who reads it" options={READERS} bind:value={secret} />
      <small class="muted">{readersOf(table, { author, ...(secret && { secret }) })}</small>
    {/if}
    <div class="row spread">
      <button type="button" class="btn ghost" onclick={() => (naming = false)}>Cancel</button>
      <button class="btn primary" disabled={task.busy}>Start writing</button>
    </div>
  </form>
{:else}
  <div class="row">
    <button type="button" class="btn primary" onclick={() => (naming = true)}>
      <Plus />New {kind ?? 'page'}
    </button>
    {@render children?.()}
  </div>
{/if}
