<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { mayBeginStory, nextPlace, type Hero, type Story } from '@roundkeeper/rules/games/ld50';
  import { shortcut } from '../../../ui/shortcuts.svelte.ts';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import EnterDungeon from '../dungeon/EnterDungeon.svelte';
  import LibraryDialog from '../setup/LibraryDialog.svelte';
  import { useLd50 } from '../table.ts';
  import Dock from './Dock.svelte';

  let { story, hero }: { story: Story; hero: Hero } = $props();

  const table = useLd50();
  const words = useOwnWords();
  let browsing = $state(false);

  const LABELS = {
    here: 'Roll the prompts',
    onward: 'Go on to the next room',
    outside: 'Leave, and roll the prompts',
  };
  const open = () => words.goOn({ type: 'scene.open', by: hero.id });

  shortcut({
    key: 'n',
    label: 'Roll the next scene',
    run: open,
    when: () => table.actions.some(({ command }) => command.type === 'scene.open'),
  });
</script>

{#if story.scene === 0}
  <p class="muted">
    <small>
      {#if hero.owner === table.viewer.seat}
        You are {hero.name}. Each scene gives you two words, and you say what they mean. Your hero
        will probably die, and that is the story.
      {:else}
        This is {hero.name}’s story. Each scene gives two words, and the table says what they mean.
      {/if}
    </small>
  </p>
{/if}
<Dock>
  <button type="button" class="btn primary grow" onclick={open}>
    <Dices />
    {LABELS[story.dungeon ? nextPlace(story.dungeon) : 'here']}
  </button>
</Dock>
{#if story.scene === 0 && mayBeginStory(table.view, table.viewer)}
  <div>
    <button type="button" class="btn ghost" onclick={() => (browsing = true)}>
      Another hero, or my own
    </button>
  </div>
{:else if !story.dungeon}
  <div><EnterDungeon {hero} /></div>
{/if}

{#if browsing}<LibraryDialog onclose={() => (browsing = false)} />{/if}
