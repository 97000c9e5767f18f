<script lang="ts">
  import { counted, type Story } from '@roundkeeper/rules/games/ld50';
  import { useLd50 } from '../table.ts';
  import Graves from './Graves.svelte';

  let { story, editable = false }: { story: Story; editable?: boolean } = $props();

  const table = useLd50();
  const graves = $derived(table.view.graveyard.filter((grave) => grave.story === story.number));
</script>

<h3 class="fleuron">The end</h3>
{#if story.ending !== 'death'}
  <p class="prose">
    {story.ending === 'triumph'
      ? 'Against the odds, the goal was achieved'
      : 'The book was closed'}, after {counted(story.scene, 'scene')} and {counted(
      story.overcome,
      'obstacle',
    )} overcome.
  </p>
{/if}
{#if graves.length > 0}<Graves {graves} {editable} />{/if}

<style>
  p {
    text-align: center;
    white-space: normal;
  }
</style>
