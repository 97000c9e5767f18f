<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Flag from '@lucide/svelte/icons/flag';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Sunrise from '@lucide/svelte/icons/sunrise';
  import { mayBeginStory, type Story } from '@roundkeeper/rules/games/ld50';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Menu from '../../ui/Menu.svelte';
  import BookDialog from './book/BookDialog.svelte';
  import LibraryDialog from './setup/LibraryDialog.svelte';
  import { TABLES } from './setup/tables-panel.ts';
  import { useLd50 } from './table.ts';

  let { story }: { story: Story } = $props();

  const table = useLd50();
  let open = $state<'goal' | 'adjust' | 'library' | 'book'>();
  const onclose = () => (open = undefined);
</script>

{#if !story.ending}
  <div class="row">
    <button type="button" class="btn small" onclick={() => (open = 'goal')}>
      <Flag /> Goal reached?
    </button>
    <button type="button" class="btn small" onclick={() => table.send({ type: 'day.begin' })}>
      <Sunrise /> New day
    </button>
    <Menu
      label="Story options"
      items={[
        { label: 'Read the story', icon: BookOpen, onselect: () => (open = 'book') },
        { label: 'Prompt packs', icon: TABLES.icon, onselect: () => (table.panel = TABLES) },
        { label: 'Set values by hand', icon: SlidersHorizontal, onselect: () => (open = 'adjust') },
        {
          label: 'Begin another story',
          icon: LibraryBig,
          disabled: !mayBeginStory(table.view, table.viewer),
          onselect: () => (open = 'library'),
        },
      ]}
    />
  </div>
{/if}

{#if open === 'goal'}
  <Dialog title="The goal" {onclose}>
    <Lazy load={() => import('./setup/GoalForm.svelte')}>
      {#snippet children(GoalForm)}<GoalForm {story} ondone={onclose} />{/snippet}
    </Lazy>
  </Dialog>
{:else if open === 'adjust'}
  <Dialog title="Set values by hand" {onclose}>
    <Lazy load={() => import('./setup/AdjustForm.svelte')}>
      {#snippet children(AdjustForm)}<AdjustForm {story} ondone={onclose} />{/snippet}
    </Lazy>
  </Dialog>
{:else if open === 'library'}
  <LibraryDialog {onclose} />
{:else if open === 'book'}
  <BookDialog {onclose} />
{/if}
