<!-- @component What was prepared for the scene on the stage: its notes, and its handouts to give. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import FileImage from '@lucide/svelte/icons/file-image';
  import { useArena } from '../fight/context.svelte.ts';
  import Markdown from '../ui/Markdown.svelte';
  import { Prepared } from './prepared.svelte.ts';

  const arena = useArena();
  const { table } = arena;
  const scenes = Prepared.scenes(table);

  const plan = $derived(scenes.get(arena.view.scene?.id));
  const handouts = $derived((plan?.handouts ?? []).flatMap((id) => table.settings.pages[id] ?? []));
</script>

{#if plan && (plan.notes || handouts.length > 0)}
  <section class="notice secret stack" aria-label="Notes on the scene">
    <h3 class="eyebrow row">
      {#if table.settings.hasGm}<EyeOff size={14} /> For the GM{:else}Notes{/if}
    </h3>
    {#if plan.notes}<Markdown text={plan.notes} />{/if}
    {#if handouts.length > 0}
      <div class="row">
        {#each handouts as { id, title, key } (id)}
          {#if key}
            <span class="chip good"><Check /> Handed out: {title}</span>
          {:else}
            <button
              type="button"
              class="btn small"
              onclick={() => table.send({ type: 'page.give', id })}
            >
              <FileImage /> <span class="truncate">Hand out: {title}</span>
            </button>
          {/if}
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
  }

  button {
    max-width: 100%;
  }
</style>
