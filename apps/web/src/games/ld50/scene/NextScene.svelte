<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { mayBeginStory, nextPlace, type Hero, type Story } from '@roundkeeper/rules/games/ld50';
  import { shortcut } from '../../../ui/shortcuts.svelte.ts';
  import EnterDungeon from '../dungeon/EnterDungeon.svelte';
  import LibraryDialog from '../setup/LibraryDialog.svelte';
  import { useLd50 } from '../table.ts';

  let { story, hero }: { story: Story; hero: Hero } = $props();

  const table = useLd50();
  let browsing = $state(false);

  const LABELS = {
    here: 'Roll the prompts',
    onward: 'Go on to the next room',
    outside: 'Leave, and roll the prompts',
  };
  const open = () => table.send({ type: 'scene.open', by: hero.id });

  shortcut({
    key: 'n',
    label: 'Roll the next scene',
    run: open,
    when: () => table.actions.some(({ command }) => command.type === 'scene.open'),
  });
</script>

<div class="stack">
  {#if story.scene === 0}
    <p class="muted">
      <small>
        {#if hero.owner === table.viewer.seat}
          You are {hero.name}. Each scene gives you two words, and you say what they mean. Your hero
          will probably die, and that is the story.
        {:else}
          This is {hero.name}’s story. Each scene gives two words, and the table says what they
          mean.
        {/if}
      </small>
    </p>
  {/if}
  <div class="row">
    <button type="button" class="btn primary large" onclick={open}>
      <Dices />
      {LABELS[story.dungeon ? nextPlace(story.dungeon) : 'here']}
    </button>
    {#if story.scene === 0 && mayBeginStory(table.view, table.viewer)}
      <button type="button" class="btn ghost" onclick={() => (browsing = true)}>
        Another hero, or my own
      </button>
    {:else if !story.dungeon}
      <EnterDungeon {hero} />
    {/if}
  </div>
</div>

{#if browsing}<LibraryDialog onclose={() => (browsing = false)} />{/if}
