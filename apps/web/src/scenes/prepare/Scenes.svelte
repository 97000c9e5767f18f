<!-- @component The prepared scenes in their order, and the way to a new one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Id } from '@roundkeeper/protocol';
  import { counted } from '@roundkeeper/rules';
  import type { PreparedScene } from '@roundkeeper/rules/table';
  import { useTable } from '../../table/context.ts';
  import { nextScene } from '../next-scene.ts';
  import { Prepared } from '../prepared.svelte.ts';
  import ListRow from './ListRow.svelte';
  import SceneDialog from './SceneDialog.svelte';

  let { onshown }: { onshown: () => void } = $props();

  const table = useTable();
  const prepared = Prepared.scenes(table);
  const scenes = $derived(table.settings.scenes ?? []);
  const { scene: onStage, scenesShown = [] } = $derived(table.view);
  const next = $derived(nextScene(scenes, scenesShown));

  let editing = $state<{ id?: Id }>();

  function describe({ id, people, handouts, encounter }: PreparedScene): string {
    const parts = [
      id === onStage?.id ? 'On the stage' : scenesShown.includes(id) && 'Shown',
      ...people.map((person) => table.settings.people?.[person]?.name),
      handouts.length > 0 && counted(handouts.length, 'handout'),
      encounter && 'a fight',
    ];
    return parts.filter(Boolean).join(' · ');
  }

  async function show(scene: Id) {
    if (await table.send({ type: 'scene.show', scene })) onshown();
  }

  async function clear() {
    if (await table.send({ type: 'stage.clear' })) onshown();
  }

  const move = (scene: Id, to: number) => () => table.send({ type: 'scene.move', scene, to });
</script>

<div class="row spread">
  <button type="button" class={['btn', { primary: !next }]} onclick={() => (editing = {})}>
    <Plus /> New scene
  </button>
  {#if onStage && !scenes.some(({ id }) => id === onStage.id)}
    <button type="button" class="btn" onclick={() => (editing = { id: onStage.id })}>
      Edit this scene
    </button>
  {/if}
  {#if onStage}<button type="button" class="btn ghost" onclick={clear}>Clear the stage</button>{/if}
</div>

{#if scenes.length === 0}
  <p class="muted">
    A scene is what the stage shows between fights. Give one a title and show it now, or prepare the
    evening's in order{table.settings.hasGm ? ', in secret' : ''}.
  </p>
{:else}
  <ol class="stack" aria-label="Prepared scenes">
    {#each scenes as scene, place (scene.id)}
      {const { id, title } = $derived(scene)}
      <ListRow
        name={title}
        detail={describe(scene)}
        active={id === onStage?.id}
        items={[
          place > 0 && { label: 'Move up', onselect: move(id, place - 1) },
          place < scenes.length - 1 && { label: 'Move down', onselect: move(id, place + 1) },
        ]}
        onedit={() => (editing = { id })}
        ondelete={() => table.send({ type: 'scene.remove', scene: id })}
      >
        {#snippet figure()}<span class="place heading numeric muted">{place + 1}</span>{/snippet}
        <button
          type="button"
          class={['btn small', { primary: id === next?.id }]}
          aria-label="Show {title}"
          onclick={() => show(id)}
        >
          Show
        </button>
      </ListRow>
    {/each}
  </ol>
{/if}

{#if editing}
  {#await editing.id && prepared.refresh() then}<SceneDialog
      id={editing.id}
      {onshown}
      onclose={() => (editing = undefined)}
    />{/await}
{/if}

<style>
  ol {
    --gap: var(--space-2);
  }

  .place {
    min-width: 1.75rem;
    font-size: var(--text-lg);
    text-align: center;
  }
</style>
